#include "lists/page.h"

#include "lists/marks.h"
#include <algorithm>

namespace lists {

namespace {

/// Reads the signs with which plain text sets a line apart.
void findMark(Row &row)
{
    QStringView &text = row.text;
    while (text.startsWith(u'>') || text.startsWith(u": "))
        text = text.sliced(1).trimmed();
    const qsizetype hashes =
        std::ranges::find_if(text, [](QChar character) { return character != u'#'; }) - text.begin();
    const qsizetype marker = markerLength(text);
    if (marker > 0)
        row.mark = std::max(row.mark, Row::Item);
    else if (hashes > 0 || text.startsWith(u"//"))
        row.mark = hashes > 0 ? Row::Heading : Row::Aside;
    else if (text.startsWith(u'[') && text.indexOf(u']') == text.size() - 1 && !text.contains(u','))
        row.mark = Row::Heading;
    text = text.sliced(marker > 0 ? marker : text.startsWith(u"//") ? 2 : hashes).trimmed();
}

/// "1 cat", "2 dog": a number without a full stop is a marker if many lines have one.
void findBareNumbers(Rows &lines)
{
    const auto lengthOf = [](const Row &row) {
        const qsizetype space = row.mark == Row::Plain && row.text.front().isDigit() ? row.text.indexOf(u' ') : -1;
        return space > 0 && !hasLetter(row.text.left(space)) && !row.text.left(space).contains(u'\t')
                       && isWordCharacter(row.text.sliced(space).trimmed().front())
                   ? space
                   : 0;
    };
    if (const auto count = std::ranges::count_if(sampleOf(lines), lengthOf);
        count < 2 || 3 * count < std::ssize(sampleOf(lines)))
        return;
    for (Row &row : lines)
        if (const qsizetype length = lengthOf(row); length > 0) {
            row.cells[0] = row.text = row.text.sliced(length).trimmed();
            row.mark = Row::Item;
        }
}

} // namespace

int Row::filledCells() const
{
    return static_cast<int>(std::ranges::count(cells, false, &QStringView::isEmpty));
}

QStringView Row::firstFilled() const
{
    const auto *const found = std::ranges::find(cells, false, &QStringView::isEmpty);
    return found != cells.end() ? *found : QStringView();
}

void Page::add(int line, const QStringList &cells, Row::Mark mark)
{
    for (const QString &cell : cells) {
        const qsizetype start = text.size();
        text += QStringView(cell).trimmed();
        for (QChar &character : std::span(text.data() + start, text.data() + text.size()))
            if (character.unicode() < 0x20 && (character != u'\t' || isTable || cells.size() > 1))
                character = character == u'\n' || character == u'\v' ? cellBreak : u' ';
        text += u'\t';
    }
    text.chop(cells.isEmpty() ? 0 : 1);
    text += u'\n';
    styles.push_back({line, mark});
}

void Page::addTableRow(int line, const QStringList &cells, Row::Mark mark)
{
    if (!std::ranges::all_of(cells, [](const QString &cell) { return cell.isEmpty() || cell.contains(u'\n'); }))
        return add(line, cells, mark);
    std::vector<QStringList> columns;
    qsizetype height = 1;
    for (const QString &cell : cells)
        height = std::max(height, columns.emplace_back(cell.split(u'\n', Qt::SkipEmptyParts)).size());
    for (qsizetype index = 0; index < height && text.size() <= 2 * maxListBytes; ++index) {
        QStringList row;
        for (const QStringList &lines : columns)
            row << lines.value(index);
        add(line, row, mark);
    }
}

Rows linesOf(const Page &page)
{
    Rows lines;
    lines.reserve(std::min<qsizetype>(page.text.count(u'\n') + 1, maxListEntries));
    bool followsGap = false;
    for (std::size_t index = 0; const QStringView whole : qTokenize(page.text, u'\n')) {
        const Page::Style style = index < page.styles.size()
                                      ? page.styles[index]
                                      : Page::Style{page.firstLine + static_cast<int>(index), Row::Plain};
        ++index;
        Row row{style.line, style.mark, followsGap, whole, whole.trimmed()};
        if (!row.text.isEmpty() && !page.isTable)
            findMark(row);
        const bool isRule = !page.isTable && std::ranges::all_of(row.text, [](QChar character) {
            return isAnyOf(character, u"-=_*~ ");
        });
        // Right under the first line of a block, it underlines a heading.
        if (isRule && row.text.size() > 2 && !row.text.contains(u'_') && !followsGap && !lines.empty()
            && (lines.size() == 1 || lines.back().followsGap) && !lines.back().text.contains(wideSpace))
            lines.back().mark = Row::Heading;
        followsGap = isRule || row.text.isEmpty();
        row.cells.append(row.text);
        if (!followsGap)
            lines.push_back(std::move(row));
    }
    if (!page.isTable)
        findBareNumbers(lines);
    return lines;
}

std::span<const Row> sampleOf(std::span<const Row> rows, std::size_t from)
{
    constexpr std::size_t sampleRows = 200;
    const std::span<const Row> rest = rows.subspan(std::min(from, rows.size()));
    return rest.first(std::min(rest.size(), sampleRows));
}

} // namespace lists
