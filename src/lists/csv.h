#pragma once

#include "lists/page.h"

#include <QLocale>
#include <functional>

namespace lists {

/// The cells of the row that starts at `at`, which is moved to its end. A quote that does not enclose a whole cell is
/// text, as in exports that quote nothing.
Pieces splitRow(QStringView text, qsizetype &at, QChar separator);
/// Calls `onRow` with the number of each row's first line, and its cells.
void forEachRow(QStringView text, QChar separator, int firstLine, const std::function<void(int, QStringList)> &onRow);
QString withSingleQuotes(QStringView cell);

/// CSV that the spreadsheets of this region open in columns and as UTF-8, with no cell that they would run as a
/// formula.
QByteArray toSpreadsheetCsv(const std::vector<QStringList> &rows, const QLocale &locale = QLocale::system());
/// Undoes the apostrophe that toSpreadsheetCsv() puts before a would-be formula.
QStringView withoutFormulaGuard(QStringView cell);

} // namespace lists
