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

Pieces splitRow(QStringView text, qsizetype &at, QChar separator)
{
    for (Pieces cells;; ++at) {
        while (at < text.size() && text[at] == u' ' && separator != u' ')
            ++at;
        const qsizetype start = at;
        if (const auto end = at < text.size() && text[at] == u'"' ? quotedCellEnd(text, at, separator) : std::nullopt) {
            at = *end;
            cells.append(text.sliced(start, at - start).trimmed().sliced(1).chopped(1).trimmed());
        } else {
            while (at < text.size() && text[at] != separator && text[at] != u'\n')
                ++at;
            cells.append(text.sliced(start, at - start).trimmed());
        }
        cells.back() = withoutFormulaGuard(cells.back());
        if (at == text.size() || text[at] == u'\n')
            return cells;
    }
}

void forEachRow(QStringView text, QChar separator, int firstLine, const std::function<void(int, QStringList)> &onRow)
{
    int line = firstLine;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype start = at;
        QStringList cells;
        for (const QStringView cell : splitRow(text, at, separator))
            cells << withSingleQuotes(cell);
        onRow(line, std::move(cells));
        line += 1 + static_cast<int>(text.sliced(start, at - start).count(u'\n'));
    }
}

QString withSingleQuotes(QStringView cell)
{
    return cell.toString().replace(QLatin1String("\"\""), QLatin1String("\""));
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

QStringView withoutFormulaGuard(QStringView cell)
{
    return cell.startsWith(u'\'') && needsFormulaGuard(cell) ? cell.mid(1) : cell;
}

} // namespace lists
