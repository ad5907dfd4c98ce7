#pragma once

#include "widgets/print/printdialog.h"
#include "words/wordlist.h"

#include <span>

namespace widgets {

/// Of a longer list, only so many are printed, and the sheet says so.
constexpr int mostWordsPrinted = 500;

template <typename Item> std::span<const Item> printedOf(const std::vector<Item> &items)
{
    return std::span(items).first(std::min<std::size_t>(items.size(), mostWordsPrinted));
}

void noteAnyCut(Sheet &sheet, std::size_t words, std::size_t most = mostWordsPrinted);

// A list comes with the sentences and clues that it borrows.

/// A column for each day from Monday to Friday.
void printLookCoverWriteCheck(Sheet &sheet, const words::WordList &list, const QString &pupil = {});
/// The same, with a note for parents. The first on a sheet, or else on a new page.
void printTakeHome(Sheet &sheet, const words::WordList &list, const QString &pupil);
/// How to open the list's file at home, and how to send results back.
void printForParents(Sheet &sheet, const words::WordList &list);
void printBlankTest(Sheet &sheet, const words::WordList &list);
void printReadOut(Sheet &sheet, const words::WordList &list);
void printGappedSentences(Sheet &sheet, const words::WordList &list, SheetChoice choice);
/// A page for each of two players, with half of the words.
void printWordShips(Sheet &sheet, const words::WordList &list);

} // namespace widgets
