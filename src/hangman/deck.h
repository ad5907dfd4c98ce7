#pragma once

#include "core/random.h"
#include "hangman/round.h"
#include "words/wordlist.h"

#include <QMap>
#include <QSet>

namespace hangman {

/// How a round went.
struct Lesson {
    QString word;
    bool won = false;
    int livesLeft = 0;
    int lives = 0;
};

/// Where a word stands in one player's Practice.
struct Card {
    int wins = 0; ///< Comfortable wins since it was last lost or barely won.
    int due = 0;  ///< The round of this list from which it comes back.
    bool troubled = false;

    /// Whether Practice is done with it: after three comfortable wins if it gave trouble, else after one.
    bool isPractised() const { return wins >= (troubled ? 3 : 1); }
    bool operator==(const Card &) const = default;
};

/// One player's way through one list: what has been dealt, and what needs practice.
struct Deck {
    QSet<QString> dealt;
    QString lastDealt;
    QMap<QString, Card> cards;
    int rounds = 0;

    /// No word repeats until those of its level are used up. Nothing comes back if every word is banned.
    const Entry *deal(const WordList &list, WordLevel level, const QSet<QString> &banned, core::Random &random);
    /// A word that is due comes first, then one never played, then the one due soonest.
    const Entry *dealForPractice(const WordList &list, WordLevel level, const QSet<QString> &banned,
                                 core::Random &random);
    void learn(const Lesson &lesson);
};

} // namespace hangman
