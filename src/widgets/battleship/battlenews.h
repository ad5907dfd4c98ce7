#pragma once

#include "match/battleship/battleshipmatch.h"
#include "widgets/controls/fitlabel.h"

#include <QCoreApplication>

namespace widgets {

/// Puts a game of Battleship into words.
class BattleNews {
    Q_DECLARE_TR_FUNCTIONS(BattleNews)
public:
    explicit BattleNews(const match::BattleshipMatch &match) : m_match(match) {}

    /// What just happened and what to do next.
    Message now() const;
    static QString nameOf(const match::BattleRecord &record, int seat);
    QString nameOf(int seat) const { return nameOf(m_match.record(), seat); }
    QString scoreOf(int seat) const;

private:
    Message ending(int winner) const;
    Message turn() const;
    QString latestShots() const;
    QString tell(const battleship::Volley &volley) const;

    const match::BattleshipMatch &m_match;
};

} // namespace widgets
