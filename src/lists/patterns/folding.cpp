#include "lists/patterns/folding.h"

#include "lists/marks.h"
#include "lists/patterns/columns.h"
#include "lists/vocabulary.h"
#include <algorithm>

namespace lists {

namespace {

void attach(Row &row, const Row &line)
{
    // "Meaning: …" names its column.
    const auto sign = firstJoiningSign(line.text);
    const auto name = sign ? columnNamed(line.text.left(sign->start)) : std::nullopt;
    row.cells.append(name == Term::Clue || name == Term::Sentence ? line.text.sliced(sign->end) : line.text);
    row.whole = spanning(row.whole, line.whole);
}

Rows foldUnderWords(Rows lines)
{
    const bool hasItems = 5 * std::ranges::count(sampleOf(lines), Row::Item, &Row::mark) >= std::ssize(sampleOf(lines));
    const auto isWord = [&](std::size_t index) {
        if (index >= lines.size())
            return true;
        const QStringView text = bareWord(lines[index].text);
        return lines[index].mark > Row::Item
               || ((!hasItems || lines[index].mark == Row::Item) && wordsIn(text) <= 3 && !text.isEmpty()
                   && !isAnyOf(text.back(), u".!?") && !hasSign(text) && !isGarbled(text));
    };
    Rows rows;
    bool hasGapsWithin = false;
    for (std::size_t index = 0; index < lines.size();) {
        const bool isHead = isWord(index) && lines[index].mark <= Row::Item;
        Row &row = rows.emplace_back(lines[index++]);
        if (!isHead || index == lines.size() || lines[index].mark > Row::Item)
            continue;
        // A short clue is told from a word by what comes after it.
        if (isWord(index) && (hasItems || !isWord(index + 1) || (lines[index].followsGap && !hasGapsWithin)))
            continue;
        hasGapsWithin = lines[index].followsGap;
        do
            attach(row, lines[index++]);
        while (!isWord(index) && row.cells.size() < 6 && (hasGapsWithin || !lines[index].followsGap));
    }
    return rows;
}

} // namespace

bool isProse(QStringView text)
{
    return wordsIn(text.left(300)) > 2 && (runIn(text.left(300)).size() < (text.endsWith(u'.') ? 3 : 1));
}

Rows foldLines(Rows lines, const Cut &cut)
{
    if (cut.columns == 0)
        return foldUnderWords(std::move(lines));
    Rows rows;
    for (int folded = 0; Row & line : lines)
        if (line.line >= cut.firstLine && folded++ % cut.columns != 0)
            attach(rows.back(), line);
        else
            rows.push_back(std::move(line));
    return rows;
}

Rows splitCards(const Rows &lines, const Cut &cut)
{
    Rows rows;
    int line = lines.front().line;
    for (const QStringView piece :
         qTokenize(spanning(lines.front().whole, lines.back().whole), cut.betweenRows, Qt::SkipEmptyParts)) {
        const QStringView card = piece.trimmed();
        const qsizetype term = card.left(200).indexOf(cut.sign);
        if (!card.isEmpty() && (rows.empty() || (term > 0 && wordsIn(card.left(term)) <= 4)))
            rows.push_back({line, Row::Plain, false, card, card, {card}});
        else if (!card.isEmpty())
            rows.back().cells[0] = rows.back().text = rows.back().whole = spanning(rows.back().whole, card);
        line += static_cast<int>(piece.count(u'\n'));
    }
    return rows;
}

void unfoldLabels(Table &table)
{
    const auto isPair = [](const Row &row) {
        return row.cells.size() == 2 && hasLetter(row.cells[1]) && !isFormField(row.text);
    };
    const auto hasRun = [&](const Row &row) { return isPair(row) && !runIn(row.cells[1]).isEmpty(); };
    const auto runs = std::ranges::count_if(sampleOf(table.rows), hasRun);
    const bool areAllRuns = runs == std::ranges::count_if(sampleOf(table.rows), isPair);
    if (runs == 0)
        return;
    Rows rows;
    for (Row &row : table.rows) {
        const QStringView label = bareWord(row.cell(0));
        const bool isCertain = table.cut.way == Cut::Labels || (wordsIn(label) > 3 && areAllRuns)
                               || (wordsIn(label) > 1 && soundsLikeTitle(label))
                               || (areAllRuns && columnNamed(label) == Term::Word);
        const Pieces run = (isCertain || areAllRuns) && isPair(row) ? runIn(row.cells[1]) : Pieces();
        const bool isSpellingPattern =
            !run.isEmpty()
            && std::ranges::all_of(run, [sound = plainWords(label)](QStringView word) { return word.contains(sound); });
        const bool isLabel = !run.isEmpty() && !soundsLikeTitle(run[0]) && !run[0].startsWith(u'-')
                             && (isCertain || isSpellingPattern || isTerm(label, Term::Weekday)
                                 || (isCapitalised(label) && (run.size() > 2 || table.cut.sign == u":")));
        if (table.doubted.isEmpty() && !isCertain && (isLabel || run.size() > 2))
            table.doubted = row.text;
        if (isLabel) {
            rows.push_back({row.line, Row::Heading, row.followsGap, row.cells[0], row.cells[0], {row.cells[0]}});
            row = {row.line, Row::Plain, false, row.cells[1], row.cells[1], {row.cells[1]}};
        }
        rows.push_back(std::move(row));
    }
    table.rows = std::move(rows);
}

void joinWrappedClues(Table &table)
{
    const auto isCard = [](const Row &row) { return row.cells.size() == 2 && row.filledCells() == 2; };
    const std::span<const Row> sample = sampleOf(table.rows);
    const auto cards = std::ranges::count_if(sample, isCard);
    // With an empty line between the cards there is no doubt where one ends.
    const bool isCertain = isCard(sample.front()) && std::ranges::count_if(sample, [&](const Row &row) {
                                                         return isCard(row) && row.followsGap;
                                                     }) == cards - 1;
    if (cards < 2 || (!isCertain && 2 * cards <= std::ssize(sample)))
        return;
    std::size_t kept = 1;
    for (Row &row : std::span(table.rows).subspan(1)) {
        Row &last = table.rows[kept - 1];
        if (row.cells.size() == 1 && row.mark == Row::Plain && !row.followsGap && isCard(last)
            && (isCertain
                || (isProse(row.text) && !soundsLikeTitle(row.text) && !soundsLikeNote(row.text)
                    && (table.cut.way == Cut::Delimiter || !isCapitalised(row.text))))) {
            last.cells[1] = spanning(last.cells[1], row.text);
            last.whole = spanning(last.whole, row.whole);
            table.doubted = isCertain || !table.doubted.isEmpty() ? table.doubted : row.text;
        } else if (Row &next = table.rows[kept++]; &next != &row) {
            next = std::move(row);
        }
    }
    table.rows.resize(kept);
}

void joinRunOnClues(Rows &rows)
{
    const auto header = findHeader(rows);
    const bool isNamed = header && header->isNamed;
    qsizetype width = isNamed ? rows[header->row].cells.size() : maxListCells;
    for (const Row &row : sampleOf(rows))
        if (!isNamed && row.filledCells() > 1 && wordsIn(row.cells[0]) <= 3 && !soundsLikeNote(row.text))
            width = std::min(width, row.cells.size());
    const auto endsInClue = [&](const Row &row) {
        return row.cells.size() == width
               && (wordsIn(row.cells.back()) > 2 || columnNamed(row.cells.back()) == Term::Clue);
    };
    if (std::ranges::none_of(sampleOf(rows), endsInClue))
        return;
    for (Row &row : rows)
        for (; row.cells.size() > std::max<qsizetype>(2, width); row.cells.removeLast())
            if (QStringView &before = row.cells[row.cells.size() - 2]; !row.cells.back().isEmpty())
                before = before.isEmpty() ? row.cells.back() : spanning(before, row.cells.back());
}

} // namespace lists
