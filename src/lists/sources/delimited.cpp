#include "lists/sources/delimited.h"

#include "core/count.h"
#include "lists/csv.h"
#include "lists/phrases.h"
#include "lists/roles/header.h"
#include "lists/sources/typed.h"

#include <QRegularExpression>

namespace lists {
namespace {

constexpr qsizetype sampleLength = 30'000;

bool isMarkdownRule(const Row &row)
{
    static const QRegularExpression rule(QStringLiteral("^[-: ]*--[-: ]*$"));
    return row.cells.size() > 1 && row.cells.front().size() < 80 && !hasLetter(row.cells.front())
           && row.text().contains(rule);
}

bool isProse(const QString &cell)
{
    return wordsIn(cell) > 2;
}

/// A sentence has commas too.
bool standsAroundTable(const Row &row)
{
    if (row.filledCells() == 1)
        return isSurroundingText(row.firstFilled()) || isSignOff(row.firstFilled());
    return isAddressedToReader(row.cells.front())
           || (wordsIn(row.cells.front()) > 3 && wordsIn(row.cells.back()) > 1 && isSentence(row.text()));
}

/// How many rows speak for the separator; none if they are not a table.
int tableRows(std::vector<Row> rows, QChar separator, QStringView text)
{
    if (separator != u'\t' || std::ranges::any_of(rows, [](const Row &row) { return row.cells.size() == 1; }))
        std::erase_if(rows, [&](const Row &row) {
            return (separator == u',' || row.cells.size() == 1) && standsAroundTable(row);
        });
    const auto count = [&](auto test) { return static_cast<int>(std::ranges::count_if(rows, test)); };
    const int all = core::countOf(rows);
    const int wide = count([](const Row &row) { return row.cells.size() > 1; });
    if (wide == 0 || wide * (separator == u'\t' ? 5 : 2) < all || isTypedList(text, separator))
        return 0;
    if (separator == u'\t')
        return wide;
    // Lines such as "one, two, three" are a typed list unless they are all as wide as each other.
    const auto widest = std::ranges::max(rows, {}, [](const Row &row) { return row.cells.size(); }).cells.size();
    const int even = count([&](const Row &row) { return row.cells.size() == widest; });
    const bool hasProse = 2 * count([](const Row &row) { return std::ranges::any_of(row.cells, isProse); }) > all;
    const bool hasLoneComma = count([](const Row &row) { return row.filledCells() > 1; }) == 0 && widest == 2;
    return !hasLoneComma && (wide > 1 || (hasProse && widest == 2)) && (hasProse || 4 * even >= 3 * wide) ? wide : 0;
}

void keepOnlyMarkdownTables(std::vector<Row> &rows)
{
    std::erase_if(rows, isMarkdownRule);
    for (Row &row : rows) {
        if (row.cells.size() == 1) {
            row.mark = row.cells.front().startsWith(u'#') ? Row::Heading : Row::Aside;
        } else if (row.cells.front().isEmpty() && row.cells.back().isEmpty()) {
            row.cells.removeFirst();
            row.cells.removeLast();
        }
    }
}

/// A clue in the last column may hold the separator unquoted, as people type it.
void joinRunOnClues(std::vector<Row> &rows, QChar separator)
{
    const auto header = findHeader(rows);
    qsizetype width = header ? rows[*header].cells.size() : maxListCells;
    for (const Row &row : sampleOf(rows))
        if (!header && row.filledCells() > 1 && !standsAroundTable(row))
            width = std::min(width, row.cells.size());
    const auto endsInClue = [&](const Row &row) {
        return row.cells.size() == width
               && (isProse(row.cells.back()) || columnNamed(row.cells.back()) == ColumnName::Clue);
    };
    if (width < 2 || std::ranges::none_of(sampleOf(rows), endsInClue))
        return;
    for (Row &row : rows)
        if (row.cells.size() > width) {
            QStringList rest = row.cells.mid(width - 1);
            rest.removeAll(QString());
            row.cells.resize(width);
            row.cells.back() = rest.join(separator + QStringLiteral(" "));
        }
}

} // namespace

QChar findDelimiter(QStringView text)
{
    const QStringView sample = text.size() > sampleLength ? text.left(text.lastIndexOf(u'\n', sampleLength) + 1) : text;
    QChar best;
    int bestRows = 0;
    for (const QChar separator : {u'\t', u';', u'|', u','}) {
        if (!sample.contains(separator))
            continue;
        const std::vector<Row> rows = splitRows(sample, separator);
        const auto header = findHeader(rows);
        if ((header && rows[*header].cells.size() > 1 && (rows.size() > 1 || rows[0].cells.size() == 2))
            || (separator == u'|' && std::ranges::any_of(rows, isMarkdownRule)))
            return separator;
        if (const int found = tableRows(rows, separator, sample); 3 * found > 4 * bestRows) {
            best = separator;
            bestRows = found;
        }
    }
    return best;
}

Grid readDelimited(QStringView text, QChar separator, int firstLine)
{
    Grid grid{splitRows(text, separator, firstLine)};
    if (separator == u'|' && std::ranges::any_of(sampleOf(grid.rows), isMarkdownRule))
        keepOnlyMarkdownTables(grid.rows);
    if (separator == u',' || separator == u';') {
        joinRunOnClues(grid.rows, separator);
        const QStringView sample = text.left(sampleLength);
        if (4 * sample.count(separator + QStringLiteral(" ")) > 3 * sample.count(separator))
            grid.shape = Grid::Items;
    }
    for (Row &row : grid.rows) {
        if (row.cells.size() == 1 && row.cells.front().startsWith(u'#'))
            row.mark = Row::Heading;
        for (QString &cell : row.cells)
            if (cell.startsWith(u'\''))
                cell = withoutFormulaGuard(cell);
    }
    return grid;
}

} // namespace lists
