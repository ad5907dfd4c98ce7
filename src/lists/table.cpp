#include "lists/table.h"

#include "core/count.h"
#include "lists/columnnames.h"
#include "lists/csv.h"
#include "lists/decoding.h"
#include "lists/layout.h"
#include "lists/typed.h"

#include <QRegularExpression>

#include <algorithm>

namespace lists {
namespace {

constexpr std::size_t sampleRows = 400;

int filledCells(const Row &row)
{
    return static_cast<int>(std::ranges::count_if(row.cells, [](const QString &cell) { return !cell.isEmpty(); }));
}

bool hasLetter(const QString &cell)
{
    return std::ranges::any_of(cell, [](QChar character) { return character.isLetter() || character.isSurrogate(); });
}

struct Columns {
    int word = 0;
    int clue = -1;
    std::size_t firstRow = 0;
    bool named = false;
    bool allWords = false;
};

std::optional<Columns> namedColumns(const Row &row, bool isFirst)
{
    std::vector<ColumnRole> roles;
    for (const QString &cell : row.cells)
        roles.push_back(roleOfHeading(cell));
    const auto find = [&](ColumnRole role, int besides) {
        for (int column = 0; column < core::countOf(roles); ++column)
            if (roles[column] == role && column != besides && !row.cells[column].isEmpty())
                return column;
        return -1;
    };
    const int known = core::countOf(roles) - static_cast<int>(std::ranges::count(roles, ColumnRole::Unknown));
    Columns columns{find(ColumnRole::Word, -1), find(ColumnRole::Clue, -1), 0, true, false};
    // "word,a unit of language" is an entry, so one known name is not enough unless the rest look like names too.
    const bool looksLikeNames = isFirst && std::ranges::all_of(row.cells, [](const QString &cell) {
                                    return cell.count(u' ') < 2 && (cell.isEmpty() || cell.front().isUpper());
                                });
    if (known == 0 || (known < 2 && !looksLikeNames)
        || (columns.word < 0 && columns.clue < 0 && find(ColumnRole::Language, -1) < 0))
        return std::nullopt;
    for (const ColumnRole role : {ColumnRole::Language, ColumnRole::Unknown}) {
        if (columns.word < 0)
            columns.word = find(role, columns.clue);
        if (columns.clue < 0)
            columns.clue = find(role, columns.word);
    }
    return columns.word >= 0 && (known >= 2 || find(ColumnRole::Language, -1) < 0) ? std::optional(columns)
                                                                                   : std::nullopt;
}

std::optional<Columns> findHeader(const std::vector<Row> &rows)
{
    int wideRows = 0;
    for (std::size_t index = 0; index < std::min<std::size_t>(rows.size(), 12) && wideRows < 4; ++index) {
        if (filledCells(rows[index]) < 2)
            continue;
        if (auto columns = namedColumns(rows[index], wideRows++ == 0)) {
            columns->firstRow = index + 1;
            return columns;
        }
    }
    return std::nullopt;
}

struct ColumnLook {
    int index = 0;
    int filled = 0;
    double words = 0; ///< In a cell, on average.
    double length = 0;
};

/// The columns that hold different texts from row to row, unlike numbers, dates and categories.
std::vector<ColumnLook> textColumns(const std::vector<Row> &rows, const Layout &layout)
{
    const std::size_t sampled = std::min(rows.size(), sampleRows);
    std::vector<ColumnLook> looks;
    for (int column = 0; column < 32; ++column) {
        ColumnLook look{column, 0, 0, 0};
        QSet<QString> different;
        for (std::size_t index = 0; index < sampled; ++index) {
            const QString cell = rows[index].cells.value(column);
            if (!hasLetter(cell))
                continue;
            ++look.filled;
            look.words += static_cast<double>(cell.count(u' ') + 1);
            look.length += static_cast<double>(cell.size());
            different.insert(cell);
        }
        const bool isLabel =
            look.filled > 2 && different.size() == 1 && looks.empty() && rows[sampled - 1].cells.size() > 2;
        const bool isTitleOnly = look.filled == 1 && sampled > 2 && hasLetter(rows[0].cells.value(column));
        if (look.filled == 0 || layout.ignoredColumns.contains(column) || (!layout.isAnki && (isLabel || isTitleOnly)))
            continue;
        looks.push_back({column, look.filled, look.words / look.filled, look.length / look.filled});
    }
    return looks;
}

Columns guessColumns(const std::vector<Row> &rows, const Layout &layout, RawList &raw)
{
    const std::vector<ColumnLook> looks = textColumns(rows, layout);
    if (looks.empty())
        return {};
    Columns columns{looks[0].index, looks.size() > 1 ? looks[1].index : -1, 0, layout.isAnki, false};
    if (layout.isAnki || looks.size() == 1)
        return columns;
    const auto isWordy = [](const ColumnLook &look) { return look.words > 2; };
    const auto prose = std::ranges::find_if(looks, isWordy);
    const auto terse = std::ranges::find_if_not(looks, isWordy);
    if (prose == looks.end() && (looks.size() > 2 || (rows.size() == 1 && layout.separator != u'\t'))) {
        columns.allWords = true;
        if (rows.size() > 1)
            raw.note(ListNote::PairsAsWords);
        return columns;
    }
    if (prose != looks.end() && terse != looks.end()) {
        columns.word = terse->index;
        columns.clue = prose->index;
    }
    if (columns.word > columns.clue || terse == looks.end())
        raw.note(ListNote::ColumnsUnsure);
    else if (prose == looks.end() && looks[1].words < 1.5)
        raw.note(ListNote::PairsAsClues);
    return columns;
}

/// Title rows have a single cell, where the rows under them have more.
std::size_t titleRows(const std::vector<Row> &rows)
{
    std::size_t count = 0;
    for (; count + 1 < rows.size() && count < 5; ++count) {
        const Row &row = rows[count];
        const QString text = row.cells.join(u' ').trimmed();
        const bool standsApart = rows[count + 1].line > row.line + 1 && filledCells(rows[count + 1]) > 1
                                 && (count + 2 == rows.size() || rows[count + 2].line == rows[count + 1].line + 1);
        if (filledCells(row) > 1 ? !(standsApart && soundsLikeTitle(text))
                                 : !(standsApart || soundsLikeTitle(text) || text.endsWith(u':')
                                     || text.startsWith(u'#') || text.count(u' ') > 2))
            break;
    }
    return count;
}

bool isTable(const std::vector<Row> &rows, QChar separator, const QString &text)
{
    const auto wide = std::ranges::count_if(rows, [](const Row &row) { return row.cells.size() > 1; });
    if (wide == 0 || (separator != u'\t' && 2 * wide < core::countOf(rows)) || 5 * wide < core::countOf(rows))
        return false;
    if (separator == u'\t')
        return !isTypedList(text, separator);
    // Lines such as "one, two, three" are a typed list unless they are all as wide as each other.
    const auto widest = std::ranges::max(rows, {}, [](const Row &row) { return row.cells.size(); }).cells.size();
    const bool hasProse =
        2
            * std::ranges::count_if(rows,
                                    [](const Row &row) {
                                        return std::ranges::any_of(
                                            row.cells, [](const QString &cell) { return cell.count(u' ') > 1; });
                                    })
        > core::countOf(rows);
    const auto even = std::ranges::count(rows, widest, [](const Row &row) { return row.cells.size(); });
    return !isTypedList(text, separator) && rows.size() + (hasProse && widest == 2 ? 1 : 0) > 1
           && (hasProse || 4 * even >= 3 * wide);
}

std::optional<QChar> findSeparator(const QString &text, const Layout &layout)
{
    const QString sample = text.mid(layout.bodyStart, 60'000);
    // Column names on the first line settle it, whatever the cells below them hold.
    for (const QChar separator : {u'\t', u';', u'|', u','})
        if (const std::vector<Row> rows = splitRows(sample, separator, 1, 2).rows;
            rows.size() == 2 && findHeader({rows[0]}))
            return separator;
    std::optional<QChar> best;
    qsizetype bestScore = 0;
    for (const QChar separator : {u'\t', u';', u'|', u','}) {
        const std::vector<Row> rows = splitRows(sample, separator, 1, sampleRows).rows;
        if (findHeader(rows) && (rows.size() > 1 || rows[0].cells.size() == 2))
            return separator;
        const qsizetype score = std::ranges::count_if(rows, [](const Row &row) { return row.cells.size() > 1; });
        if (3 * score > 4 * bestScore && isTable(rows, separator, sample)) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

QString plainCell(QString cell, const Layout &layout)
{
    static const QRegularExpression sound(QStringLiteral("\\[sound:[^\\]]*\\]"));
    if (!layout.isAnki)
        return withoutFormulaGuard(cell);
    if (cell.contains(u"[sound:"))
        cell.remove(sound);
    return layout.isHtml ? withoutHtml(cell) : cell;
}

void addEntries(const std::vector<Row> &rows, const Columns &columns, const Layout &layout, RawList &raw)
{
    const int width = std::max(columns.word, columns.clue) + 1;
    const Row *header = columns.named && columns.firstRow > 0 ? &rows[columns.firstRow - 1] : nullptr;
    // A clue in the last column may hold the separator unquoted, as people type it.
    const bool clueRunsOn =
        columns.clue == width - 1 && (layout.separator == u',' || layout.separator == u';') && !layout.isAnki
        && (header != nullptr ? header->cells.size() == width
                              : std::ranges::any_of(rows, [&](const Row &row) { return row.cells.size() == width; }));
    for (std::size_t index = columns.firstRow; index < rows.size(); ++index) {
        const Row &row = rows[index];
        if (header != nullptr && row.cells == header->cells) {
            raw.skip(row.line, SkipReason::ColumnNames, row.cells.join(u' '));
        } else if (columns.allWords) {
            for (const QString &cell : row.cells)
                if (hasLetter(cell))
                    raw.entries.push_back({row.line, withoutListMarker(cell), {}});
        } else {
            QString clue = row.cells.value(columns.clue);
            for (qsizetype extra = width; extra < row.cells.size(); ++extra) {
                if (clueRunsOn && !row.cells[extra].isEmpty())
                    clue += layout.separator + QStringLiteral(" ") + row.cells[extra];
                else if (!columns.named && hasLetter(row.cells[extra]))
                    raw.note(ListNote::ExtraColumns);
            }
            const QString word = plainCell(row.cells.value(columns.word), layout);
            raw.entries.push_back({row.line, columns.named ? word : withoutListMarker(word), plainCell(clue, layout)});
        }
    }
}

} // namespace

std::optional<RawList> readTable(const QString &text)
{
    Layout layout = readLayout(text);
    if (layout.separator.isNull())
        layout.separator = findSeparator(text, layout).value_or(layout.isAnki ? QChar(u'\t') : QChar());
    if (layout.separator.isNull())
        return std::nullopt;
    auto [rows, hasUnclosedQuote] =
        splitRows(QStringView(text).mid(layout.bodyStart), layout.separator, layout.firstLine, maxListEntries + 16);
    RawList raw;
    raw.reading.list.title = layout.title;
    raw.reading.list.language = layout.language;
    if (hasUnclosedQuote && layout.separator != u'\t')
        raw.note(ListNote::UnclosedQuote);

    std::optional<Columns> columns = layout.isAnki ? std::nullopt : findHeader(rows);
    const std::size_t titles = columns ? columns->firstRow - 1 : layout.isAnki ? 0 : titleRows(rows);
    for (std::size_t index = 0; index < titles; ++index) {
        const QString title = rows[index].cells.join(u' ').trimmed();
        raw.skip(rows[index].line, SkipReason::Heading, title);
        if (index == 0)
            raw.reading.list.title = title;
    }
    if (columns) {
        raw.skip(rows[titles].line, SkipReason::ColumnNames, rows[titles].cells.join(u' '));
    } else {
        rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(titles));
        columns = guessColumns(rows, layout, raw);
        if (!rows.empty() && !layout.isAnki && columns->clue < 0
            && roleOfHeading(rows[0].cells.value(columns->word)) == ColumnRole::Word) {
            raw.skip(rows[0].line, SkipReason::ColumnNames, rows[0].cells.value(columns->word));
            columns->firstRow = 1;
        }
    }
    addEntries(rows, *columns, layout, raw);
    return raw;
}

} // namespace lists
