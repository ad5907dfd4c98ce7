#pragma once

#include "core/random.h"
#include "hangman/ai/spellingmodel.h"
#include "words/wordlist.h"

#include <mutex>

namespace hangman {

enum class Strength { Beginner, Clever, Master };

constexpr const char *nameOf(Strength value)
{
    switch (value) {
    case Strength::Beginner: return "beginner";
    case Strength::Clever: return "clever";
    case Strength::Master: return "master";
    }
    return nullptr;
}

/// The computer's knowledge of a list. It is given observations only, and may be used from any thread.
class Solver {
public:
    explicit Solver(SharedList list);

    const WordList &list() const { return *m_list; }
    /// The keys of each entry of the list.
    const std::vector<Letters> &words() const;
    /// Indexes of the entries that could be the word.
    std::vector<int> fitting(const Observation &seen) const;

    /// Each of these gives `blank` when every key has been tried.
    /// Loses as few of the list's words as it can; among equally safe letters, the likeliest if the word is unknown.
    Letter bestLetter(const Observation &seen) const;
    /// The letter that most fitting words contain.
    Letter commonestLetter(const Observation &seen) const;

    /// The computer's move. In a race it names the word once it is sure, as a person would.
    Guess choose(Strength strength, const Observation &seen, bool isRace, core::Random &random) const;

private:
    std::map<Letter, double> spellingChances(const Observation &seen) const;
    Letter likeliestSpelling(const Observation &seen) const;

    SharedList m_list;
    // Both are built on first use, which keeps them off the UI thread.
    mutable std::once_flag m_wordsBuilt;
    mutable std::vector<Letters> m_words;
    mutable std::once_flag m_modelBuilt;
    mutable std::unique_ptr<SpellingModel> m_model;
};

} // namespace hangman
