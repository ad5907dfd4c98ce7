#pragma once

#include "play/hangman/hangmanmatch.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/resultcard.h"

#include <QCoreApplication>

namespace widgets {

/// Puts a round of Hangman into words.
class RoundWording {
    Q_DECLARE_TR_FUNCTIONS(RoundWording)
public:
    explicit RoundWording(const play::HangmanMatch &match) : m_match(match) {}

    /// What just happened and what to do next.
    Message now() const;
    /// What the Trickster says.
    QString fox() const;
    /// Of one move.
    static QString tell(const words::Alphabet &alphabet, const hangman::Move &move);
    /// `before` is the player as they were when the round began.
    Outcome outcome(const classroom::Player &before) const;
    static QString nameOf(const play::Record &record, int seat);
    QString nameOf(int seat) const { return nameOf(m_match.record(), seat); }
    QString seriesScore() const;
    /// A letter, a word or a kind of move.
    static QString guessOf(const words::Alphabet &alphabet, const hangman::Move &move);

private:
    /// With the word.
    QString verdict() const;
    QString recordSet(const classroom::GameResult &result, const classroom::Player &before) const;
    QString tell(const hangman::Move &move) const { return tell(m_match.alphabet(), move); }
    QString whoIsNext() const;

    const play::HangmanMatch &m_match;
};

} // namespace widgets
