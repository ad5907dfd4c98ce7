#include "lists/reader.h"

#include "core/count.h"
#include "lists/csv.h"
#include "lists/wording.h"
#include "words/alphabet.h"

namespace lists {
ListResult interpret(Grid grid, const Choices &choices)
{
    Roles roles = assignColumns(grid, choices);
    for (const int column : choices.wordColumns.value_or(QList<int>()) + choices.clueColumns.value_or(QList<int>()))
        if (column < 0 || column >= core::countOf(roles.columns))
            return ListRefusal{ListProblem::NoSuchColumn, QString::number(column + 1)};
    assignRows(grid, choices, roles);
    Entries entries = collectEntries(grid, roles);
    if (std::ssize(entries.list.entries) + std::ranges::count(entries.skipped, SkipReason::Duplicate, &Skipped::reason)
        > maxListEntries)
        return ListRefusal{ListProblem::TooManyEntries};
    std::vector<Doubt> doubts = grid.doubts;
    if (choices.wordColumns || choices.clueColumns || roles.columnsThatAre(ColumnRole::Word).size() == 1)
        std::erase_if(doubts, [](const Doubt &doubt) { return doubt.kind == Doubt::AllWords; });
    doubts.insert(doubts.end(), roles.doubts.begin(), roles.doubts.end());
    return Reading{std::move(entries), std::move(grid), std::move(roles), std::move(doubts)};
}

namespace {

ListResult refusedIfEmpty(ListResult reading)
{
    if (!reading || !reading->list.entries.empty())
        return reading;
    if (reading->skipped.empty())
        return ListRefusal{ListProblem::NoWords};
    return ListRefusal{ListProblem::NoWords, ListWording::of(reading->skipped.back().reason),
                       reading->skipped.back().line};
}

} // namespace

ListResult readList(const Source &source, const Choices &choices)
{
    GridResult grid = readGrid(source, choices);
    return grid ? refusedIfEmpty(interpret(std::move(*grid), choices)) : grid.error();
}

QString languageOf(const words::WordList &list, const QString &usual)
{
    QString words;
    for (const words::Entry &entry : std::span(list.entries).first(std::min<std::size_t>(list.entries.size(), 100)))
        words += entry.word;
    return list.language.isEmpty() ? words::likelyLanguage(words, usual) : list.language;
}

ListResult checkList(const words::WordList &list)
{
    Grid grid{.shape = Grid::Verbatim, .title = list.title, .language = list.language};
    grid.rows.reserve(list.entries.size());
    for (int line = 0; const words::Entry &entry : list.entries)
        if (++line; !entry.word.isEmpty() || !entry.clue.isEmpty())
            grid.rows.push_back({line, {entry.word, entry.clue}});
    ListResult checked = refusedIfEmpty(interpret(std::move(grid), {}));
    if (checked)
        checked->list.id = list.id;
    return checked;
}

std::optional<Choices> choicesAgainst(const Doubt &doubt, const Reading &reading, Choices choices)
{
    const QList<int> words = reading.roles.columnsThatAre(ColumnRole::Word);
    const QList<int> clues = reading.roles.columnsThatAre(ColumnRole::Clue);
    const auto setColumns = [&](const QList<int> &newWords, const QList<int> &newClues) {
        choices.wordColumns = newWords;
        choices.clueColumns = newClues;
    };
    switch (doubt.kind) {
    case Doubt::Encoding:
    case Doubt::Sheet:
    case Doubt::ClueColumn: return std::nullopt;
    case Doubt::SplitAtSpaces:
    case Doubt::ClueOnNextLine:
    case Doubt::Label:
    case Doubt::ClueOrWords: return Choices{choices.encoding, doubt.otherSeparator, choices.sheet};
    case Doubt::WordColumn:
        if (reading.roles.columns.size() > 2 || clues.isEmpty())
            return std::nullopt;
        setColumns(clues, words);
        break;
    case Doubt::PairAsClue: setColumns(words + clues, {}); break;
    case Doubt::AllWords: setColumns(words.mid(0, 1), words.mid(1, 1)); break;
    case Doubt::Skipped:
    case Doubt::Kept:
        // The question named the first of them, and the next question names the next.
        choices.keptRows.insert(doubt.rows.front(), doubt.kind == Doubt::Skipped);
        break;
    }
    return choices;
}

void giveRole(Choices &choices, const Roles &roles, int column, ColumnRole role)
{
    QList<int> words = roles.columnsThatAre(ColumnRole::Word);
    QList<int> clues = roles.columnsThatAre(ColumnRole::Clue);
    const bool wasOnlyWords = words == QList{column};
    const bool isNewWords =
        role == ColumnRole::Word && words.size() == 1 && !clues.isEmpty() && !clues.contains(column);
    words.removeAll(column);
    clues.removeAll(column);
    if (role == ColumnRole::Clue && wasOnlyWords)
        words = clues;
    if (role == ColumnRole::Word)
        words = isNewWords ? QList{column} : words + QList{column};
    else if (role == ColumnRole::Clue)
        clues = words.size() > 1 ? clues + QList{column} : QList{column};
    choices.wordColumns = words;
    choices.clueColumns = clues;
}

QByteArray exportList(const words::WordList &list)
{
    std::vector<QStringList> rows{{QStringLiteral("word"), QStringLiteral("clue")}};
    rows.reserve(list.entries.size() + 1);
    for (const words::Entry &entry : list.entries)
        rows.push_back({entry.word, entry.clue});
    return toSpreadsheetCsv(rows);
}

} // namespace lists
