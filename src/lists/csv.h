#pragma once

#include <QStringList>

#include <vector>

namespace lists {

struct Row {
    int line = 0;
    QStringList cells;
};

struct Rows {
    std::vector<Row> rows;
    bool hasUnclosedQuote = false;
};

/// Splits delimited text with LF line ends, leaving out empty rows. A quote that does not enclose a whole cell is
/// text, as in exports that quote nothing.
Rows splitRows(QStringView text, QChar separator, int firstLine, std::size_t mostRows);

/// CSV that spreadsheets open as UTF-8, with no cell that they would run as a formula.
QByteArray toSpreadsheetCsv(const std::vector<QStringList> &rows);

/// Undoes the apostrophe that toSpreadsheetCsv() puts before a would-be formula.
QString withoutFormulaGuard(const QString &cell);

} // namespace lists
