#pragma once

#include "lists/reading.h"

namespace lists {

/// Reads a word list of any supported kind. With `swapped`, the clues are the words.
ListResult readList(const QByteArray &bytes, bool swapped = false);

/// Tidies and checks entries, leaving out those that cannot be played and all but the first of any duplicates.
ListResult checkEntries(RawList raw, bool swapped = false);

/// The list as CSV that is safe in a spreadsheet and that readList() reads back unchanged.
QByteArray exportList(const hangman::WordList &list);

} // namespace lists
