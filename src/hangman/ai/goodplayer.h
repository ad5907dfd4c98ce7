#pragma once

#include "core/random.h"
#include "hangman/round.h"
#include "words/wordlist.h"

#include <unordered_map>

namespace hangman {

/// A stand-in for a person, which sets the par and is never a rival. It tries one of the two letters that most often
/// stand beside those that show, and buys the clue after its second miss. It thinks of the word once enough of it
/// shows: more for a harder word, and less with the clue. It counts in whole numbers, so every computer gets the same
/// par.
class GoodPlayer {
public:
    /// Its feel for the language comes from these words.
    explicit GoodPlayer(const WordList &list);

    int livesLostOn(const Entry &entry, core::Random &random) const;

private:
    Letter choose(const Observation &seen, core::Random &random) const;

    Alphabet m_alphabet;
    /// How often a letter stands between two others, either of which may be `blank` for any.
    std::unordered_map<std::uint64_t, int> m_counts;
};

} // namespace hangman
