#pragma once

#include "hangman/round.h"

#include <map>

namespace hangman {

/// Which letters tend to follow which in a list's words, for guessing words that are not in it.
/// It is a Kneser-Ney model of up to five letters of context.
class SpellingModel {
public:
    explicit SpellingModel(const std::vector<Letters> &words);

    /// For each untried letter that the model knows, about how likely it is to be in the word.
    std::map<Letter, double> chances(const Observation &seen) const;

private:
    struct Step {
        int next = 0; ///< The longest known context after this symbol.
        float chance = 0;
    };

    void chooseSymbols(const std::vector<Letters> &words);
    int symbolOf(Letter letter) const;
    const Step &step(int context, int symbol) const
    {
        return m_steps[static_cast<std::size_t>(context) * m_symbols.size() + symbol];
    }

    Letters m_symbols; ///< The first is the edge of a word.
    std::vector<Step> m_steps;
};

} // namespace hangman
