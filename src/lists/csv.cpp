#include "lists/csv.h"

#include <algorithm>
#include <optional>

namespace lists {
namespace {

bool needsFormulaGuard(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.mid(1);
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front());
}

/// The position after the quoted cell that opens here, if its closing quote ends the cell.
std::optional<qsizetype> quotedCellEnd(QStringView text, qsizetype opening, QChar separator)
{
    constexpr qsizetype longestCell = 8000;
    const QStringView window = text.left(opening + longestCell);
    for (qsizetype at = window.indexOf(u'"', opening + 1); at >= 0; at = window.indexOf(u'"', at + 2)) {
        if (at + 1 < text.size() && text[at + 1] == u'"')
            continue;
        qsizetype end = at + 1;
        while (end < text.size() && text[end] == u' ' && separator != u' ')
            ++end;
        return end == text.size() || text[end] == separator || text[end] == u'\n' ? std::optional(end) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

std::vector<Row> splitRows(QStringView text, QChar separator, int firstLine)
{
    std::vector<Row> rows;
    int line = firstLine;
    Row row{line, {}};
    for (qsizetype at = 0; at <= text.size(); ++at) {
        while (at < text.size() && text[at] == u' ' && separator != u' ')
            ++at;
        const qsizetype start = at;
        const bool opensQuote = at < text.size() && text[at] == u'"';
        if (const auto end = opensQuote ? quotedCellEnd(text, at, separator) : std::nullopt) {
            at = *end;
            const QStringView quoted = text.mid(start, at - start).trimmed();
            line += static_cast<int>(quoted.count(u'\n'));
            row.cells << quoted.mid(1, quoted.size() - 2)
                             .toString()
                             .replace(QStringLiteral("\"\""), QStringLiteral("\""))
                             .trimmed();
        } else {
            while (at < text.size() && text[at] != separator && text[at] != u'\n')
                ++at;
            row.cells << text.mid(start, at - start).trimmed().toString();
        }
        if (at == text.size() || text[at] == u'\n') {
            const bool isEmpty = row.filledCells() == 0;
            if (!isEmpty)
                rows.push_back(std::move(row));
            row = {++line, {}, Row::Plain, isEmpty};
        }
    }
    return rows;
}

QByteArray toSpreadsheetCsv(const std::vector<QStringList> &rows, const QLocale &locale)
{
    // Excel expects semicolons where the comma is the decimal mark. A "sep=" line would make it ignore the encoding.
    const QChar separator = locale.decimalPoint() == u"," || locale.territory() == QLocale::Switzerland ? u';' : u',';
    QString text(QChar::ByteOrderMark);
    for (QStringList cells : rows) {
        const bool isHeading = text.size() == 1;
        for (QString &cell : cells) {
            if (needsFormulaGuard(cell))
                cell.prepend(u'\'');
            if (isHeading || std::ranges::any_of(cell, [](QChar character) {
                    return QStringView(u",;\"\t\r\n").contains(character);
                }))
                cell = u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"';
        }
        text += cells.join(separator) + QStringLiteral("\r\n");
    }
    return text.toUtf8();
}

QString withoutFormulaGuard(const QString &cell)
{
    return cell.startsWith(u'\'') && needsFormulaGuard(cell) ? cell.mid(1) : cell;
}

} // namespace lists
