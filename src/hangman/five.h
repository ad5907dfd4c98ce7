#pragma once

#include "hangman/round.h"
#include "words/wordlist.h"

namespace hangman {

/// A day's words, from easy to hard.
struct FiveDeal {
    static constexpr int size = 5;

    QString language;
    std::vector<Entry> entries;
    int lives = 0;
    int par = 0; ///< The lives that a good player would lose on them, which may be more than there are.
};

/// Today's five: several words, one after another, on one pool of lives. A clue costs a life too.
class Five {
public:
    explicit Five(FiveDeal deal);

    const FiveDeal &deal() const { return m_deal; }
    /// One for each word that has been begun.
    const std::vector<Round> &rounds() const { return m_rounds; }
    const Round &round() const { return m_rounds.back(); }
    /// That of the last round. Only its category may be shown unasked.
    const Entry &entry() const { return m_deal.entries.at(m_rounds.size() - 1); }

    int livesLostOn(int word) const;
    int livesLost() const;
    int livesLeft() const { return m_deal.lives - livesLost(); }
    int found() const;
    bool isWon() const { return found() == FiveDeal::size; }
    bool isOver() const { return isWon() || livesLeft() == 0; }
    bool isGuessing() const { return !isOver() && !round().isOver(); }
    bool hasBoughtClue() const;
    /// Not with the last life.
    bool mayBuyClue() const { return isGuessing() && !hasBoughtClue() && livesLeft() > 1; }

    /// A letter, the word or the clue. Each gives false, and changes nothing, if the rules do not allow it.
    bool play(const Guess &guess);
    bool goOn();

private:
    void beginWord();

    FiveDeal m_deal;
    std::vector<Round> m_rounds;
};

} // namespace hangman
