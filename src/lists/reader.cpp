#include "lists/reader.h"

#include "core/count.h"
#include "lists/csv.h"
#include "lists/marks.h"
#include "lists/patterns/examples.h"
#include "lists/wording.h"
#include "validation/input.h"
#include "words/alphabet.h"

#include <QRegularExpression>

namespace lists {
namespace {

struct Found {
    Items items;
    QStringView doubted;
};

core::Result<Found, ListRefusal> findUnaided(const Page &page, const Choices &choices)
{
    Rows lines = linesOf(page);
    const Cut cut =
        choices.separator.isEmpty() || page.isTable ? guessCut(page, lines) : cutAt(choices.separator, page, lines);
    const Table table = cutLines(page, std::move(lines), cut);
    Columns columns = guessColumns(page, table);
    applyChoices(choices, columns);
    for (const int column : choices.wordColumns.value_or(QList<int>()) + choices.clueColumns.value_or(QList<int>()))
        if (std::ranges::none_of(table.rows,
                                 [column](const Row &row) { return column >= 0 && column < row.cells.size(); }))
            return ListRefusal{ListProblem::NoSuchColumn, QString::number(column + 1)};
    Found found{itemsOf(table, columns, choices), columns.doubted};
    if (found.doubted.isEmpty() && choices.separator.isEmpty() && !choices.wordColumns && !choices.clueColumns
        && table.shape != Shape::Verbatim)
        found.doubted = table.doubted.isEmpty() ? unexplainedIn(found.items) : table.doubted;
    return found;
}

/// Nothing marks a word in the middle of a sentence, so it is added to a list that was found without it.
std::optional<Items> withWordsFromSentences(const Page &page, const Choices &choices)
{
    auto found = findUnaided(page, {.keptLines = choices.keptLines});
    if (!found || std::ranges::count(found->items, Item::Word, &Item::kind) < 3)
        return std::nullopt;
    Items added;
    for (const Example &example : choices.examples) {
        const QRegularExpression plain(" (" + QRegularExpression::escape(example.word) + ")[ ,.!?]");
        for (const Item &note : found->items)
            if (note.kind == Item::Note && example.clue.isEmpty() && wordsIn(note.text) > 5
                && isAnyOf(note.text.back(), u".!?"))
                if (const auto match = plain.match(note.text.toString()); match.hasMatch()) {
                    added.push_back({Item::Word, true, note.line,
                                     note.text.sliced(match.capturedStart(1), match.capturedLength(1))});
                    break;
                }
    }
    if (std::ssize(added) < choices.examples.size())
        return std::nullopt;
    std::erase_if(found->items,
                  [&](const Item &item) { return std::ranges::count(added, item.line, &Item::line) > 0; });
    std::ranges::copy(found->items, std::back_inserter(added));
    std::ranges::stable_sort(added, {}, [](const Item &item) { return item.text.begin(); });
    return added;
}

core::Result<Found, ListRefusal> findByExample(const Page &page, Choices choices)
{
    for (Example &example : choices.examples)
        example = {validation::tidy(example.word), validation::tidy(example.clue), example.position};
    if (!std::ranges::all_of(choices.examples, [](const Example &example) {
            return hasLetter(example.word) && example.word.size() < 200;
        }))
        return ListRefusal{ListProblem::NoWordShown};
    if (auto items = page.text.size() < 20'000 ? withWordsFromSentences(page, choices) : std::nullopt)
        return Found{std::move(*items), {}};
    auto items = itemsLike(page, linesOf(page), choices);
    if (!items)
        return ListRefusal{ListProblem::NoSuchExample, (items.error().word + u' ' + items.error().clue).trimmed()};
    const auto garbled =
        std::ranges::find_if(*items, [](const Item &item) { return item.kind == Item::Word && isGarbled(item.text); });
    Found found{{}, garbled == items->end() ? QStringView() : garbled->text};
    found.items = std::move(*items);
    for (Item &item : found.items)
        if (choices.isSwapped && item.kind == Item::Word)
            std::swap(item.text, item.clue);
    return found;
}

std::vector<Doubt> doubtsAbout(const Page &page, const Found &found, const Choices &choices)
{
    std::vector<Doubt> doubts;
    const auto doubtOf = [&](Doubt::Kind kind, QStringView text) {
        return Doubt{kind, text.left(200).toString(), {}, text.begin() - page.text.constData()};
    };
    if (!page.wordToCheck.isEmpty() && choices.encoding.isEmpty())
        doubts.push_back({Doubt::Encoding, page.wordToCheck});
    if (page.sheets.size() > 1 && !choices.sheet)
        doubts.push_back({Doubt::Sheet, page.sheets.front()});
    if (!found.doubted.isEmpty())
        doubts.push_back(doubtOf(Doubt::Pattern, found.doubted));
    for (const Item &item : found.items)
        if (const Doubt::Kind kind = item.kind == Item::Word ? Doubt::Kept : Doubt::LeftOut; !item.isSure) {
            const auto known = std::ranges::find(doubts, kind, &Doubt::kind);
            (known != doubts.end() ? *known : doubts.emplace_back(doubtOf(kind, item.text))).lines << item.line;
        }
    return doubts;
}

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

ListResult interpret(Page page, const Choices &choices)
{
    const auto found = !choices.examples.isEmpty() ? findByExample(page, choices)
                       : page.fault                ? Found()
                                                   : findUnaided(page, choices);
    if (!found)
        return found.error();
    if (std::ranges::count(found->items, Item::Word, &Item::kind) > maxListEntries)
        return ListRefusal{ListProblem::TooManyEntries};
    Reading reading{collectEntries(page, found->items), {}, doubtsAbout(page, *found, choices)};
    reading.list.recordings = page.recordings;
    reading.page = std::move(page);
    return reading;
}

ListResult readList(const Source &source, const Choices &choices)
{
    PageResult page = readPage(source, choices);
    if (page && page->fault && choices.examples.isEmpty())
        return *page->fault;
    return page ? refusedIfEmpty(interpret(std::move(*page), choices)) : page.error();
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
    Page page{.isTable = true, .shape = Shape::Verbatim, .title = list.title, .language = list.language};
    for (int line = 0; const words::Entry &entry : list.entries)
        page.add(++line, {entry.word, entry.clue, entry.sentence});
    ListResult checked = refusedIfEmpty(interpret(std::move(page), {}));
    if (checked)
        checked->list.id = list.id;
    return checked;
}

QByteArray exportList(const words::WordList &list)
{
    std::vector<QStringList> rows{{QStringLiteral("word"), QStringLiteral("clue"), QStringLiteral("sentence")}};
    rows.reserve(list.entries.size() + 1);
    for (const words::Entry &entry : list.entries)
        rows.push_back({entry.word, entry.clue, entry.sentence});
    if (std::ranges::all_of(list.entries, &QString::isEmpty, &words::Entry::sentence))
        for (QStringList &row : rows)
            row.removeLast();
    return toSpreadsheetCsv(rows);
}

} // namespace lists
