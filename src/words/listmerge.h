#pragma once

#include "words/wordlist.h"

namespace words {

/// Keeps the changes that two editors made to one list. Where both changed the same thing, `mine` wins.
WordList mergeEdits(const WordList &original, const WordList &mine, const WordList &theirs);

} // namespace words
