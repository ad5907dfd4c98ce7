#pragma once

#include "lists/patterns/cut.h"

namespace lists {

// Where a row is not a line.

/// Several words that are not a run of them.
bool isProse(QStringView text);
Rows foldLines(Rows lines, const Cut &cut);
/// Flash cards with a sign of their own between them.
Rows splitCards(const Rows &lines, const Cut &cut);
/// "Monday: cat, dog, fish" is a heading and its words, not a word and its clue.
void unfoldLabels(Table &table);
/// A clue may go on in the next line.
void joinWrappedClues(Table &table);
/// A clue in the last column may hold the separator unquoted, as people type it.
void joinRunOnClues(Rows &rows);

} // namespace lists
