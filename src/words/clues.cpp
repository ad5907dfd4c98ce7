#include "words/clues.h"

namespace words {

bool givesAway(const QString &clue, const QString &word, const Alphabet &alphabet)
{
    return (gap + alphabet.keysOf(clue)).find(gap + alphabet.keysOf(word)) != Letters::npos;
}

} // namespace words
