#include "lists/patterns/items.h"

#include "lists/marks.h"
#include "lists/patterns/rowjudge.h"
#include "lists/vocabulary.h"
#include <QHash>
#include <algorithm>

namespace lists {

namespace {

QStringView bareClue(QStringView clue)
{
    while (clue.size() > 2 && clue.front() == u'*' && clue.back() == u'*')
        clue = clue.sliced(1).chopped(1);
    return !hasLetter(clue) && withoutAnswerLine(clue).isEmpty() && !clue.contains(u'/') ? QStringView() : clue;
}

/// "accident(ally)" and "walk (-ed, -ing)" are several words.
void addWithEndings(Item item, Items &items)
{
    const qsizetype open = item.text.endsWith(u')') ? item.text.indexOf(u'(') : -1;
    Pieces endings;
    for (const QStringView ending :
         qTokenize(open > 0 ? item.text.sliced(open + 1).chopped(1) : QStringView(), u',', Qt::SkipEmptyParts))
        endings.append(ending.trimmed().startsWith(u'-') || ending.trimmed().startsWith(u'–')
                           ? ending.trimmed().sliced(1)
                           : ending.trimmed());
    if (endings.isEmpty() || !isOnlyLetters(item.text.left(open).trimmed())
        || !std::ranges::all_of(endings,
                                [](QStringView ending) { return ending.size() <= 5 && isOnlyLetters(ending); }))
        return items.push_back(item);
    item.text = item.text.left(open).trimmed();
    items.push_back(item);
    for (const QStringView ending : endings) {
        item.ending = ending;
        items.push_back(item);
    }
}

QStringView clueFor(const Row &row, const Columns &columns, int column)
{
    if (columns.words.size() == 1)
        return row.cell(columns.clues.value(0, -1));
    const auto clue = std::ranges::upper_bound(columns.clues, column);
    const auto nextWord = std::ranges::upper_bound(columns.words, column);
    return clue != columns.clues.end() && (nextWord == columns.words.end() || *clue < *nextWord) ? row.cell(*clue)
                                                                                                 : QStringView();
}

void addWords(const Table &table, const Columns &columns, const Choices &choices, const Row &row, Item item,
              Items &items)
{
    const bool isTyped = table.cut.way == Cut::AtSign || table.cut.way == Cut::Labels || table.cut.way == Cut::Bracket;
    const std::size_t before = items.size();
    for (const int column : columns.words) {
        const QStringView cell = row.cell(column);
        if (column >= row.cells.size() || items.size() > maxListCells)
            break;
        if (columns.words.size() == 1 ? cell.isEmpty() : !hasLetter(cell))
            continue;
        item.clue = clueFor(row, columns, column);
        item.sentence = row.cell(columns.sentence);
        if (table.shape == Shape::Verbatim) {
            item.text = cell;
            items.push_back(item);
            continue;
        }
        item.clue = bareClue(item.clue);
        item.group = columns.header && columns.header->namesGroups ? table.rows[columns.header->row].cell(column)
                     : columns.words.front() == 1 && !row.cells[0].isEmpty() && row.cells[0].back().isDigit()
                             && row.cells[0].contains(u' ')
                         ? row.cells[0]
                         : QStringView();
        const bool isAlone = table.cut.way != Cut::Whole && item.clue.isEmpty() && item.sentence.isEmpty()
                             && (isTyped || columns.clues.isEmpty());
        // Where a separator is named, no other is taken for one. "cat, dog" is punctuation.
        const bool mayBeRun = choices.separator.isEmpty() || table.cut.way == Cut::Labels || cell.contains(u' ');
        const Pieces run = isAlone && mayBeRun ? runIn(withoutAnswerLine(cell)) : Pieces();
        for (const QStringView word : run.isEmpty() ? Pieces{cell} : run) {
            item.text = bareWord(word);
            isAlone &&isTyped ? addWithEndings(item, items) : items.push_back(item);
        }
    }
    if (items.size() == before)
        items.push_back({Item::NoWord, true, row.line, row.text});
}

} // namespace

Items itemsOf(const Table &table, const Columns &columns, const Choices &choices)
{
    std::optional<RowJudge> judge;
    if (table.shape != Shape::Verbatim)
        judge.emplace(table, columns, choices.examples);
    Items items;
    items.reserve(table.rows.size());
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const Row &row = table.rows[index];
        Item item = judge ? judge->judge(index) : Item{row.mark == Row::Names ? Item::ColumnNames : Item::Word};
        if (const auto kept = choices.keptLines.find(row.line); kept != choices.keptLines.end())
            item = {*kept ? Item::Word : item.kind == Item::Word ? Item::Dropped : item.kind};
        else if ((item.kind != Item::Word || !item.isSure) && row.mark <= Row::Item
                 && std::ranges::count(choices.examples, bareWord(row.cell(columns.words.value(0))), &Example::word)
                        > 0)
            item = {};
        item.line = row.line;
        item.text = row.filledCells() == 1 ? row.firstFilled() : row.text;
        item.kind == Item::Word ? addWords(table, columns, choices, row, item, items) : items.push_back(item);
    }
    return items;
}

QStringView unexplainedIn(const Items &items)
{
    constexpr std::size_t mostLookedAt = 20'000;
    const std::span all = std::span(items).first(std::min(items.size(), mostLookedAt));
    QHash<QStringView, int> times;
    Pieces between;
    Pieces repeated;
    Pieces wordy;
    Pieces afterSingle;
    int lastLength = 0;
    qsizetype words = 0;
    qsizetype sinceWord = 0;
    for (const Item &item : all) {
        if (item.kind != Item::Word) {
            if (words > 0 && item.kind != Item::Dropped && item.kind != Item::ColumnNames
                && !soundsLikeTitle(item.text)) {
                between.append(item.text);
                ++sinceWord;
            }
            continue;
        }
        if (isGarbled(item.text) && hasLetter(item.text))
            return item.text;
        if (item.clue.endsWith(u"\",") || item.clue.contains(u"</") || item.clue.startsWith(u"[\"")
            || item.clue.endsWith(u'{'))
            return item.clue;
        ++words;
        sinceWord = 0;
        if (item.ending.isEmpty() && ++times[item.text] > 2)
            repeated.append(item.text);
        if (item.clue.isEmpty() && (wordsIn(item.text) > 4 || item.text.contains(u". ")))
            wordy.append(item.text);
        if (const int length = item.clue.isEmpty() ? wordsIn(item.text) : 0;
            length > 2 && std::exchange(lastLength, length) == 1)
            afterSingle.append(item.text);
        else
            lastLength = length;
    }
    between.resize(between.size() - sinceWord);
    if (afterSingle.size() > 3 && 7 * afterSingle.size() > 2 * words)
        return afterSingle[0];
    const auto notes = std::ranges::count(all, Item::Note, &Item::kind);
    if (between.size() > 1 && 2 * between.size() > words)
        return between[0];
    if (notes > 3 * words + 3)
        return std::ranges::find(all, Item::Note, &Item::kind)->text;
    return !repeated.isEmpty() && 10 * repeated.size() > words ? repeated[0]
           : !wordy.isEmpty() && 4 * wordy.size() > words      ? wordy[0]
                                                               : QStringView();
}

} // namespace lists
