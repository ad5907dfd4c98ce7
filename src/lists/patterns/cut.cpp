#include "lists/patterns/cut.h"

#include "lists/csv.h"
#include "lists/marks.h"
#include "lists/patterns/folding.h"
#include "lists/vocabulary.h"
#include <QMap>
#include <QRegularExpression>
#include <algorithm>

namespace lists {

namespace {

void splitAround(Row &row, qsizetype start, qsizetype end)
{
    const QStringView last = row.cells.back();
    row.cells.back() = last.left(start).trimmed();
    row.cells.append(last.sliced(end).trimmed());
}

void splitAtBracket(Row &row)
{
    const QStringView text = withoutAnswerLine(row.text);
    const auto *const open = std::ranges::find_if(text, [](QChar character) { return isAnyOf(character, u"(["); });
    const QStringView rest(open, text.end());
    const QChar closer = rest.startsWith(u'(') ? u')' : u']';
    const qsizetype close = rest.count(u'(') > 1 && rest.indexOf(u'(', 1) < rest.indexOf(closer)
                                ? rest.lastIndexOf(closer)
                                : rest.indexOf(closer);
    // "accident(ally)" and "walk (-ed)" have endings.
    if (close < 2 || open == text.begin() || !open[-1].isSpace() || isAnyOf(rest[1], u"-–"))
        return;
    const QStringView inside = closer == u')' ? rest.sliced(1, close - 1) : rest.left(close + 1);
    const auto sign = nextSign(rest.sliced(close + 1));
    row.cells = {QStringView(text.begin(), open).trimmed(),
                 isGrammar(inside) || isTerm(inside, Term::Particle) ? inside.left(0) : inside};
    if (const QStringView after = rest.sliced(close + 1 + (sign && sign->start == 0 ? sign->end : 0)).trimmed();
        hasLetter(after))
        row.cells.append(after);
}

void splitAtSign(Row &row, const Cut &cut)
{
    for (qsizetype from = 0; row.cells.size() < cut.columns && !cut.sign.isEmpty();) {
        const auto sign = nextSign(row.cells.back(), from);
        if (!sign)
            break;
        from = sign->end;
        if (sign->key == cut.sign && sign->start > 0 && (sign->kind != Sign::Odd || !cut.isSure)) {
            splitAround(row, sign->start, sign->end);
            from = 0;
        }
    }
    if (const auto sign = row.cells.size() == 1 ? firstJoiningSign(row.text) : std::nullopt)
        splitAround(row, sign->start, sign->end);
    if (row.cells.size() == 2 && row.cells[1].isEmpty())
        row.cells = {row.text};
    if (row.cells.size() == 1 && row.text.endsWith(u')') && runIn(row.text).isEmpty())
        splitAtBracket(row);
}

/// "Group 1 Group 2" is two headings.
void splitAtEvery(Row &row, const QString &separator, bool isAlone)
{
    row.cells.clear();
    for (const QStringView piece : qTokenize(row.text, separator, Qt::SkipEmptyParts))
        row.cells.append(piece.trimmed());
    Pieces headings;
    for (qsizetype index = 0; separator == u" " && !isAlone && index + 1 < row.cells.size()
                              && (row.cells[index].front().isUpper() || row.cells[index + 1].front().isDigit())
                              && soundsLikeTitle(spanning(row.cells[index], row.cells[index + 1]));
         index += 2)
        headings.append(spanning(row.cells[index], row.cells[index + 1]));
    if (2 * headings.size() == row.cells.size())
        row.cells = headings;
    if (row.cells.isEmpty() || (separator == u" " && isAnyOf(row.text.back(), u".!?:,")))
        row.cells = {row.text};
}

/// The longest word may leave a single space before the column at which the others' clues start.
void splitAligned(Row &row, qsizetype column)
{
    const qsizetype at = column - (row.text.begin() - row.whole.begin());
    if (at > 1 && at < row.text.size() && row.text[at - 1] == u' ' && !row.text.left(at).contains(wideSpace)
        && wordsIn(row.text.left(at)) <= 2 && !soundsLikeTitle(row.text) && !soundsLikeNote(row.text))
        splitAround(row, at, at);
    for (qsizetype wide = 0; (wide = row.cells.back().indexOf(wideSpace)) > 0;)
        splitAround(row, wide, wide);
}

qsizetype alignedColumn(const Rows &lines)
{
    QMap<qsizetype, int> starts;
    for (const Row &row : sampleOf(lines))
        if (const qsizetype wide = row.text.indexOf(wideSpace); wide > 0)
            ++starts[row.text.sliced(wide).trimmed().begin() - row.whole.begin()];
    const auto usual = std::ranges::max_element(std::as_const(starts));
    return usual != starts.cend() && *usual > 2 && starts.size() <= 2 ? usual.key() : 0;
}

void split(Row &row, const Table &table, qsizetype column)
{
    const Cut &cut = table.cut;
    const QStringView text = row.text;
    switch (cut.way) {
    case Cut::AtSign:
    case Cut::Labels: return splitAtSign(row, cut);
    case Cut::AtEvery: return splitAtEvery(row, cut.sign, table.rows.size() == 1);
    case Cut::Aligned: return splitAligned(row, column);
    case Cut::Bracket: return splitAtBracket(row);
    case Cut::AtText:
        if (const qsizetype at = text.indexOf(cut.sign); at >= 0)
            splitAround(row, at, at + cut.sign.size());
        break;
    case Cut::Script:
        if (const auto *const other = std::ranges::find_if(
                text, [&](QChar each) { return each.isLetter() && isLatin(each) != isLatin(text.front()); });
            other != text.end())
            splitAround(row, other - text.begin(), other - text.begin());
        break;
    case Cut::Count:
        if (const qsizetype space = text.lastIndexOf(u' ');
            space > 0 && !hasLetter(text.sliced(space)) && !soundsLikeTitle(text))
            splitAround(row, space, space);
        break;
    default: break;
    }
}

/// "1. cat 2. dog" and "cat • dog" are several lines.
Rows splitAtMarkers(Rows lines)
{
    static const QRegularExpression marker(QStringLiteral("(?<=\\S)[,;]?\\s++\\(?\\d{1,4}[.)]\\s*+(?=\\D)|[•▪●]"));
    const auto mayHave = [](const Row &row) {
        return row.mark <= Row::Item && std::ranges::any_of(row.text, [](QChar each) {
                   return each.isDigit() || (each.unicode() > 0x2000 && isAnyOf(each, u"•▪●"));
               });
    };
    if (std::ranges::none_of(lines, mayHave))
        return lines;
    Rows rows;
    for (Row &line : lines) {
        Pieces parts{line.text};
        for (const QRegularExpressionMatch &match :
             marker.globalMatch(mayHave(line) ? line.text.toString() : QString())) {
            parts.back() = QStringView(parts.back().begin(), line.text.begin() + match.capturedStart()).trimmed();
            parts.append(line.text.sliced(match.capturedEnd()).trimmed());
        }
        const auto isPair = [](QStringView part) {
            const auto sign = firstJoiningSign(part);
            return sign && sign->end < part.size();
        };
        const bool isShort =
            std::all_of(parts.begin() + 1, parts.end(), [](QStringView part) { return wordsIn(part) <= 3; });
        if (parts.size() == 1 || (line.mark != Row::Item && !isShort)
            || (isPair(parts.front()) && !std::ranges::all_of(parts, isPair))) {
            rows.push_back(std::move(line));
            continue;
        }
        for (const QStringView part : parts)
            if (const bool isFirst = part.begin() == line.text.begin(); !part.isEmpty() && rows.size() <= maxListCells)
                rows.push_back({line.line,
                                isFirst && part.endsWith(u':') ? line.mark : Row::Item,
                                isFirst && line.followsGap,
                                part,
                                part,
                                {part}});
    }
    return rows;
}

void splitDelimited(const Page &page, Table &table)
{
    const QChar separator = table.cut.sign.front();
    const QChar *done = page.text.constData();
    bool followsGap = false;
    std::erase_if(table.rows, [&](Row &row) {
        if (row.whole.begin() < done)
            return true;
        if (page.isTable) {
            row.cells.clear();
            for (const QStringView cell : qTokenize(row.whole, separator))
                row.cells.append(cell.trimmed());
        } else if (row.mark <= Row::Item || row.text.startsWith(separator)
                   || (row.mark == Row::Heading && page.styles.empty() && row.whole.contains(separator)
                       && !row.whole.contains(u"# "))) {
            // The end of the line, unless the lines are a sample that was cut short.
            const QStringView text(row.whole.begin(), row.whole.size() < 8000 ? page.text.cend() : row.whole.end());
            qsizetype at = 0;
            row.cells = splitRow(text, at, separator);
            done = text.begin() + at;
            row.mark = row.mark == Row::Item && hasLetter(row.cells[0]) && page.styles.empty() ? Row::Item : Row::Plain;
        }
        row.followsGap = row.followsGap || followsGap;
        return followsGap = row.filledCells() == 0;
    });
    const QStringView sample = QStringView(page.text).left(20'000);
    if (isAnyOf(separator, u",;") && 4 * sample.count(separator + QStringLiteral(" ")) > 3 * sample.count(separator))
        table.shape = Shape::Items;
}

Table makeTable(const Page &page, Rows lines, const Cut &cut)
{
    Table table{std::move(lines), page.shape, cut};
    if (table.rows.empty() || cut.way == Cut::Whole)
        return table;
    if (cut.way == Cut::Delimiter) {
        splitDelimited(page, table);
        if (!page.isTable && isAnyOf(cut.sign.front(), u",;"))
            joinRunOnClues(table.rows);
        else if (!page.isTable)
            joinWrappedClues(table);
        return table;
    }
    table.shape = cut.way == Cut::AtEvery                                                ? Shape::Items
                  : cut.way == Cut::Aligned || cut.way == Cut::Count || cut.sign == u"," ? Shape::Unknown
                                                                                         : Shape::Pairs;
    if (cut.way == Cut::Lines) {
        table.rows = foldLines(std::move(table.rows), cut);
        return table;
    }
    if (!cut.betweenRows.isEmpty())
        table.rows = splitCards(table.rows, cut);
    else if (cut.way == Cut::AtSign || cut.way == Cut::Labels)
        table.rows = splitAtMarkers(std::move(table.rows));
    const qsizetype column = cut.way == Cut::Aligned ? alignedColumn(table.rows) : 0;
    for (qsizetype cells = 0; Row & row : table.rows)
        if (row.mark <= Row::Item && cells <= maxListCells && (cut.way == Cut::Script || !isOnlyLetters(row.text))) {
            split(row, table, column);
            cells += row.cells.size();
        }
    if (cut.way == Cut::AtSign || cut.way == Cut::Labels) {
        unfoldLabels(table);
        joinWrappedClues(table);
    }
    return table;
}

} // namespace

Table cutLines(const Page &page, Rows lines, const Cut &cut)
{
    Table table = makeTable(page, std::move(lines), cut);
    if (const auto first = std::ranges::find_if(table.rows, [](const Row &row) { return row.cells.size() > 1; });
        !cut.isSure && first != table.rows.end())
        table.doubted = first->text;
    return table;
}

} // namespace lists
