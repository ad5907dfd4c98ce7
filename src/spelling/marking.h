#pragma once

#include "words/alphabet.h"

namespace spelling {

using namespace words;

/// Accents, apostrophes, hyphens and a name's capital all count. A capital at the start, or all capitals, is forgiven.
/// Any of an entry's spellings will do.
bool isSpeltRight(const QString &written, const QString &word, const Alphabet &alphabet);

struct MarkedLetter {
    QString text;
    bool differs = false;
};
using MarkedWord = std::vector<MarkedLetter>;

struct Comparison {
    MarkedWord written;
    MarkedWord word;

    /// At most a third of the word is amiss.
    bool isNear() const;
};

MarkedWord unmarked(const QString &text);
/// Marks the fewest letters that tell it from the nearest of the spellings.
Comparison compareSpellings(const QString &written, const QString &word, const Alphabet &alphabet);

} // namespace spelling
