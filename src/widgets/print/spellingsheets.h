#pragma once

#include "classroom/reports.h"
#include "widgets/print/sheet.h"

namespace widgets {

/// Of a longer list, only so many are printed, and the sheet says so.
constexpr int mostWordsPrinted = 500;

QString masteryRule();
void printLookCoverWriteCheck(Sheet &sheet, const words::WordList &list);
/// Numbered lines, and on a page of its own the words to read out.
void printBlankTest(Sheet &sheet, const words::WordList &list);
void printProgress(Sheet &sheet, const QString &name, const classroom::ListProgress &progress);
void printClassReport(Sheet &sheet, const classroom::ClassReport &report);

} // namespace widgets
