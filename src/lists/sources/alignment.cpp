#include "lists/sources/alignment.h"

#include "lists/markers.h"
#include "lists/phrases.h"
#include "lists/sources/typed.h"

#include <QRegularExpression>

namespace lists {
namespace {

const QRegularExpression &wideSpace()
{
    static const QRegularExpression space(QStringLiteral("\\s{2,}+|\\t"));
    return space;
}

/// The lines of the sample that could belong to the list.
QStringList listLines(const Grid &grid)
{
    QStringList lines;
    for (const Row &row : sampleOf(grid.rows)) {
        const QString text = withoutAnswerLine(row.cells.front());
        if (row.mark <= Row::Item && text.size() < 1000
            && !isSurroundingText(text.section(wideSpace(), 0, 0).section(u'/', 0, 0)))
            lines << text;
    }
    return lines;
}

template <typename Test> bool holdsForMost(const QStringList &lines, const Test &test)
{
    const auto count = std::ranges::count_if(lines, test);
    return count >= 2 && 5 * count >= 3 * lines.size();
}

template <typename Split> void splitEach(Grid &grid, const Split &split)
{
    qsizetype cells = 0;
    for (Row &row : grid.rows)
        if (row.mark <= Row::Item && cells <= maxListCells) {
            QStringList parts = split(row.cells.front());
            for (QString &part : parts)
                part = part.trimmed();
            cells += parts.size();
            if (!parts.isEmpty())
                row.cells = std::move(parts);
        }
}

void splitAtWideSpaces(Grid &grid)
{
    // The longest word leaves a single space before its clue.
    QMap<qsizetype, int> starts;
    for (const Row &row : sampleOf(grid.rows))
        ++starts[wideSpace().match(row.cells.front()).capturedEnd()];
    starts.remove(-1);
    const qsizetype start = starts.isEmpty() ? 0 : std::ranges::max_element(std::as_const(starts)).key();
    const bool isAligned = starts.value(start) > 2 && starts.size() <= 2;
    splitEach(grid, [&](const QString &line) {
        const bool isTight = isAligned && line.size() > start && line[start - 1] == u' '
                             && !line.left(start).contains(wideSpace()) && wordsIn(line.left(start)) <= 2
                             && !isAddressedToReader(line) && !soundsLikeTitle(line);
        return isTight ? QStringList{line.left(start), line.mid(start)} : line.split(wideSpace(), Qt::SkipEmptyParts);
    });
}

/// "Group 1 Group 2" as its headings; empty if the line is not that.
QStringList headingsSideBySide(const QString &line)
{
    const QStringList words = line.left(200).split(u' ', Qt::SkipEmptyParts);
    QStringList headings;
    for (qsizetype index = 0; index + 1 < words.size(); index += 2)
        headings << words[index] + u' ' + words[index + 1];
    return words.size() % 2 == 0 && headings.size() > 1 && std::ranges::all_of(headings, soundsLikeTitle)
               ? headings
               : QStringList();
}

bool splitWordsSideBySide(Grid &grid, const QStringList &lines)
{
    const bool hasHeadings = std::ranges::any_of(
        sampleOf(grid.rows), [](const Row &row) { return !headingsSideBySide(row.cells.front()).isEmpty(); });
    const auto isRunOfWords = [&](const QString &line) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        return words.size() >= (hasHeadings ? 2 : 3) && !line.contains(u',') && !hasClueSign(line)
               && (hasHeadings || std::ranges::none_of(words, isLittleWord))
               && std::ranges::all_of(words, [](const QString &word) { return word.front().isLetter(); });
    };
    if (!holdsForMost(lines, isRunOfWords))
        return false;
    const QString example = *std::ranges::find_if(lines, isRunOfWords);
    splitEach(grid, [](const QString &line) {
        const QStringList headings = headingsSideBySide(line);
        return !headings.isEmpty() || isSurroundingText(line) ? headings : line.split(u' ', Qt::SkipEmptyParts);
    });
    grid.shape = Grid::Items;
    grid.doubts.push_back({Doubt::SplitAtSpaces, example, {}, {}, separators::none});
    return true;
}

void foldLines(Grid &grid, std::size_t first, std::size_t end, std::size_t width)
{
    std::vector<Row> rows;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        Row &line = grid.rows[index];
        if (index >= first && index < end && (index - first) % width != 0)
            rows.back().cells << line.cells.front();
        else
            rows.push_back(std::move(line));
    }
    grid.rows = std::move(rows);
    grid.shape = Grid::Pairs;
}

/// Column names on lines of their own say how many lines make a row.
bool foldUnderNames(Grid &grid)
{
    const std::span<const Row> lines = sampleOf(grid.rows);
    for (std::size_t first = 0; first < std::min<std::size_t>(lines.size(), 12); ++first) {
        QList<ColumnName> names;
        for (const Row &line : lines.subspan(first)) {
            const ColumnName name = columnNamed(line.cells.front());
            if (name == ColumnName::Unknown || line.cells.front().front().isLower())
                break;
            names << name;
        }
        const auto width = static_cast<std::size_t>(names.size());
        if ((names.contains(ColumnName::Word) && names.contains(ColumnName::Clue))
            || names.count(ColumnName::Language) > 1) {
            foldLines(grid, first, grid.rows.size() - (grid.rows.size() - first) % width, width);
            return true;
        }
    }
    return false;
}

/// Short and long lines by turns.
bool foldAlternating(Grid &grid)
{
    const auto wordsAt = [&](std::size_t index) { return wordsIn(grid.rows[index].cells.front()); };
    const auto isPair = [&](std::size_t index) {
        return index + 1 < grid.rows.size() && wordsAt(index) <= 3 && wordsAt(index + 1) > wordsAt(index)
               && !hasClueSign(grid.rows[index].cells.front());
    };
    for (std::size_t first = 0; first < std::min<std::size_t>(grid.rows.size(), 8); ++first) {
        std::size_t end = first;
        std::size_t longClues = 0;
        for (; isPair(end) || (end > first && end + 1 < grid.rows.size() && isPair(end + 2) && wordsAt(end) <= 3);
             end += 2)
            longClues += wordsAt(end + 1) > 2 + 2 * grid.rows[end + 1].cells.front().count(u',') ? 1 : 0;
        if (longClues >= 3 && 3 * longClues >= end - first && 2 * (end - first) > grid.rows.size()
            && !soundsLikeTitle(grid.rows[first].cells.front())) {
            grid.doubts.push_back({Doubt::ClueOnNextLine,
                                   grid.rows[first + 1].cells.front(),
                                   grid.rows[first].cells.front(),
                                   {},
                                   separators::none});
            foldLines(grid, first, end, 2);
            return true;
        }
    }
    return false;
}

} // namespace

void splitLinesAt(Grid &grid, const QString &separator)
{
    if (separator == separators::lineBreak) {
        if (!foldUnderNames(grid) && !foldAlternating(grid))
            foldLines(grid, 0, grid.rows.size(), 2);
    } else if (separator == separators::wideSpace) {
        splitAtWideSpaces(grid);
    } else if (separator != separators::none) {
        const bool isRepeated = separator == u" " || separator == u"/";
        grid.shape = isRepeated ? Grid::Items : Grid::Pairs;
        splitEach(grid, [&](const QString &line) {
            return isRepeated ? line.split(separator, Qt::SkipEmptyParts)
                              : QStringList{line.section(separator, 0, 0), line.section(separator, 1)};
        });
    }
    grid.doubts.clear();
}

bool recoverColumns(Grid &grid)
{
    static const QRegularExpression counted(
        QStringLiteral("^(?:(\\d[\\d.,%]*+)\\s++)?(\\D+?)(?:\\s++\\(?(\\d[\\d.,% ]*+)\\)?)?$"));
    const QStringList lines = listLines(grid);
    const auto isSplitBy = [&](const QString &line, qsizetype at) {
        return at > 0 && !hasClueSign(line.left(at + 2))
               && !hasClueSign(line.left(at) + u' ' + line.mid(at).trimmed().left(2) + u'x')
               && !line.left(at).contains(u',');
    };
    if (holdsForMost(lines, [&](const QString &line) { return isSplitBy(line, line.indexOf(wideSpace())); })) {
        splitAtWideSpaces(grid);
    } else if (holdsForMost(lines, [&](const QString &line) {
                   return isSplitBy(line, line.indexOf(u'/')) && !line.contains(u',')
                          && wordsIn(line.section(u'/', 0, 0)) < 3;
               })) {
        splitEach(grid, [](const QString &line) {
            return isPageFurniture(line) ? QStringList() : line.split(u'/', Qt::SkipEmptyParts);
        });
        grid.shape = Grid::Items;
        const auto pair = std::ranges::find_if(
            grid.rows, [](const Row &row) { return row.cells.size() > 1 && wordsIn(row.cells[1]) < 3; });
        if (pair != grid.rows.end())
            grid.doubts.push_back({Doubt::AllWords, pair->cells[0], pair->cells[1]});
    } else if (holdsForMost(lines, [](const QString &line) {
                   const auto match = counted.match(line);
                   return match.hasMatch() && match.captured(2) != line && !hasClueSign(line)
                          && wordsIn(match.captured(2)) < 3;
               })) {
        splitEach(grid, [](const QString &line) {
            const auto match =
                line.size() < 1000 && !isSurroundingText(line) ? counted.match(line) : QRegularExpressionMatch();
            return match.hasMatch() && match.captured(2) != line
                       ? QStringList{match.captured(2), match.captured(1) + u' ' + match.captured(3)}
                       : QStringList();
        });
    } else {
        return foldUnderNames(grid) || foldAlternating(grid) || splitWordsSideBySide(grid, lines);
    }
    return true;
}

} // namespace lists
