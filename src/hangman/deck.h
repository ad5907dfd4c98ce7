#pragma once

#include "core/random.h"
#include "hangman/spelling/progress.h"
#include "hangman/wordlist.h"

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

/// Missed is for a word that was misspelt, and has not been right at a day's first try since.
enum class Standing { New, Missed, Learning, Mastered };

/// Where a word stands with one player: in Hangman's Practice, and in spelling.
struct Card {
    int wins = 0; ///< Comfortable wins since it was last lost or barely won.
    int due = 0;  ///< The round of this list from which it comes back.
    bool troubled = false;
    SpellingProgress spelling = {};

    /// Whether Practice is done with it: after three comfortable wins if it gave trouble, else after one.
    bool isPractised() const { return wins >= (troubled ? 3 : 1); }
    /// Only spelling masters a word.
    Standing standing() const;
    /// For sorting: greater is harder.
    std::tuple<bool, int, bool, int> hardness() const
    {
        return {!spelling.isMastered(), spelling.misses(), !isPractised() && troubled, -spelling.goodDays};
    }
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

/// Banned words are kept in this form, so that a ban holds in every list and letter case.
inline QString banKey(const QString &word)
{
    return word.toCaseFolded();
}

/// The words that may be dealt at this level; all that are not banned if the list has none of it.
std::vector<const Entry *> playableWords(const WordList &list, WordLevel level, const QSet<QString> &banned);

} // namespace hangman
