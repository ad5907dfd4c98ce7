#pragma once

#include "lists/grid.h"

#include <QLocale>

namespace lists {

/// Splits delimited text with LF line ends, leaving out empty rows. A quote that does not enclose a whole cell is
/// text, as in exports that quote nothing.
std::vector<Row> splitRows(QStringView text, QChar separator, int firstLine = 1);

/// CSV that the spreadsheets of this locale open in columns and as UTF-8, with no cell that they would run as a
/// formula.
QByteArray toSpreadsheetCsv(const std::vector<QStringList> &rows, const QLocale &locale = {});
/// Undoes the apostrophe that toSpreadsheetCsv() puts before a would-be formula.
QString withoutFormulaGuard(const QString &cell);

} // namespace lists
