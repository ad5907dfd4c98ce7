#pragma once

#include "match/hangmanmatch.h"
#include "widgets/common/fitlabel.h"

#include <QCoreApplication>

namespace widgets {

/// Puts a round of Hangman into words.
class RoundNews {
    Q_DECLARE_TR_FUNCTIONS(RoundNews)
public:
    explicit RoundNews(const match::HangmanMatch &match) : m_match(match) {}

    /// What just happened and what to do next. `totals` are the player's, with this round counted once it is over.
    Message now(const storage::Tally &totals) const;
    QString nameOf(int seat) const;
    QString seriesScore() const;
    /// A letter, a word or a kind of move, for a table.
    QString guessOf(const hangman::Move &move) const;

private:
    Message ending(const storage::Tally &totals) const;
    QString outcome() const;
    QString tell(const hangman::Move &move) const;
    QString whoIsNext() const;

    const match::HangmanMatch &m_match;
};

} // namespace widgets
