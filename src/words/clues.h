#pragma once

#include "words/alphabet.h"

namespace words {

/// Whether some word of the clue starts with this one.
bool givesAway(const QString &clue, const QString &word, const Alphabet &alphabet);

} // namespace words
