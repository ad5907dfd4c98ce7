#pragma once

#include "play/battleship/battleshipmatch.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/resultcard.h"

#include <QCoreApplication>

namespace widgets {

/// Puts a game of Battleship into words.
class BattleWording {
    Q_DECLARE_TR_FUNCTIONS(BattleWording)
public:
    explicit BattleWording(const play::BattleshipMatch &match) : m_match(match) {}

    /// What just happened and what to do next.
    Message now() const;
    static QString nameOf(const play::BattleRecord &record, int seat);
    QString nameOf(int seat) const { return nameOf(m_match.record(), seat); }
    /// How a seat's own fleet stands.
    QString scoreOf(int seat) const;
    /// The rules, and for two people their series.
    Message caption() const;
    /// For a settled game. `before` is the player without it.
    Outcome outcome(const classroom::Player &before) const;

private:
    Message ending(int winner) const;
    Message turn() const;
    /// Sentences on the last turn of each side, the one that matters most first.
    QStringList latestTurns() const;
    /// A salvo in one line.
    QString sumUp(const battleship::Volley &turn) const;
    static QStringList wrecksAmong(const std::vector<battleship::Shot> &shots);
    /// A sentence for each kind of result among the shots.
    std::map<battleship::Outcome, QString> tell(int side, const std::vector<battleship::Shot> &shots) const;
    QString recordSet(const classroom::GameResult &result, const classroom::Player &before) const;

    const play::BattleshipMatch &m_match;
};

} // namespace widgets
