#pragma once

#include "widgets/print/printdialog.h"
#include "words/wordlist.h"

namespace widgets {

void printWordSearch(Sheet &sheet, const words::WordList &list, SheetChoice choice);
/// A word with no clue or sentence is given as its jumbled letters.
void printCrossword(Sheet &sheet, const words::WordList &list, SheetChoice choice);

} // namespace widgets
