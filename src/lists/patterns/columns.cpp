#include "lists/patterns/columns.h"

#include "lists/marks.h"
#include "lists/vocabulary.h"
#include "words/typos.h"
#include <QSet>
#include <algorithm>

namespace lists {

namespace {

/// What the cells of a column are like. The counts are of cells.
struct Look {
    int index = 0;
    int filled = 0;
    int numbers = 0;
    int different = 0;
    int prose = 0;
    int phrases = 0;
    int lowerCase = 0;
    int marked = 0;
    int codes = 0;
    QStringView example = {};

    bool isProse() const { return 5 * prose >= 2 * filled; }
    bool isCategory() const { return filled >= 3 && 3 * different <= 2 * filled && !(isProse() && different > 3); }
    bool isUseless() const { return filled == 0 || 2 * codes > filled; }
};
using Looks = std::vector<Look>;
using Body = std::vector<const Row *>;

bool isTableRow(const Row &row)
{
    return row.mark <= Row::Item && row.filledCells() > 1 && !(isCapitalised(row.text) && isFormField(row.text))
           && !(soundsLikeNote(row.firstFilled()) && wordsIn(row.text) > 3);
}

/// The rows that show what the columns hold, unlike the headings between them.
Body bodyOf(const Rows &rows, std::size_t first)
{
    Body all;
    Body wide;
    for (const Row &row : sampleOf(rows, first)) {
        if (row.mark <= Row::Item)
            all.push_back(&row);
        if (isTableRow(row))
            wide.push_back(&row);
    }
    return 2 * wide.size() > all.size() ? wide : all;
}

/// An id, a week, a file, a pronunciation or a part of speech.
bool isCode(QStringView cell)
{
    const auto isDigit = [](QChar each) { return each.isDigit(); };
    const auto isPhonetic = [](QChar each) {
        return each.unicode() >= 0x250 && each.unicode() <= 0x2d1 && each != u'ʼ';
    };
    return (wordsIn(cell) == 1 && std::ranges::any_of(cell, isDigit)) || (wordsIn(cell) == 2 && cell.back().isDigit())
           || cell.contains(u"://") || (cell.size() > 4 && cell[cell.size() - 4] == u'.' && wordsIn(cell) == 1)
           || (isAnyOf(cell.front(), u"/[") && isAnyOf(cell.back(), u"/]"))
           || (wordsIn(cell) < 3 && std::ranges::any_of(cell, isPhonetic)) || isGrammar(cell);
}

Looks looksOf(const Body &rows)
{
    constexpr qsizetype widest = 100;
    Looks looks;
    std::vector<QSet<QStringView>> different;
    for (const Row *row : rows)
        for (int column = 0; column < std::min(row->cells.size(), widest); ++column) {
            if (column == std::ssize(looks)) {
                looks.push_back({column});
                different.emplace_back();
            }
            Look &look = looks[column];
            const QStringView written = row->cells[column].left(300);
            // Words on lines of their own are no phrase.
            const QStringView cell =
                bareWord(written.contains(cellBreak) && wordsIn(written) < 2 * (written.count(cellBreak) + 1)
                             ? written.left(written.indexOf(cellBreak))
                             : written);
            if (!hasLetter(cell)) {
                look.numbers += written.isEmpty() ? 0 : 1;
                continue;
            }
            look.example = look.filled++ == 0 ? cell : look.example;
            look.prose += wordsIn(cell) > 2 ? 1 : 0;
            look.phrases += wordsIn(cell) > 1 ? 1 : 0;
            look.lowerCase += cell.front().isLower() ? 1 : 0;
            look.marked += markerLength(written) > 0 ? 1 : 0;
            look.codes += isCode(cell) ? 1 : 0;
            look.different = static_cast<int>((different[column] << cell).size());
        }
    return looks;
}

/// A header is written unlike its columns, or has nothing but their usual names.
std::optional<Header> headerAt(const Rows &rows, std::size_t index)
{
    const Row &row = rows[index];
    const Looks looks = looksOf(bodyOf(rows, index + 1));
    QList<Term> terms;
    int unlike = 0;
    bool areCapitalised = true;
    bool areGroups = true;
    for (int column = 0; column < std::min<qsizetype>(row.cells.size(), 64); ++column) {
        const QStringView name = bareWord(row.cells[column]);
        const Look look = column < std::ssize(looks) ? looks[column] : Look();
        if (name.isEmpty())
            continue;
        const auto term = columnNamed(name);
        if (wordsIn(name) > 5 || row.cells[column].endsWith(u':'))
            return std::nullopt;
        terms << term.value_or(Term::Title);
        areCapitalised = areCapitalised && !name.front().isLower();
        areGroups = areGroups && !(look.filled > 0 && look.isProse())
                    && (soundsLikeTitle(name) || (isTerm(name, Term::Weekday) && !isTerm(look.example, Term::Weekday)));
        const bool isEnough = look.filled > (term ? 0 : 2);
        unlike += (isEnough && isCapitalised(name) && 10 * look.lowerCase >= 9 * look.filled)
                          || (isEnough && look.prose >= (term ? 0.5 : 1) * look.filled && (term || wordsIn(name) == 1))
                          || (look.filled == 0 && hasLetter(name) && (look.numbers > 0 || (term && !looks.empty())))
                      ? 1
                      : 0;
    }
    const auto known = terms.size() - terms.count(Term::Title);
    const bool namesEntry = terms.contains(Term::Word) || terms.contains(Term::Clue) || terms.contains(Term::Language);
    const bool goesOn = index + 1 < rows.size() && std::ranges::any_of(rows[index + 1].cells, [](QStringView cell) {
                            return columnNamed(cell) == Term::Language;
                        });
    const bool areVaried =
        known > 1 && (terms.count(terms.front()) < known || (terms.front() == Term::Language && !goesOn));
    const bool isAlone = rows.size() == 1 && (terms.size() > 2 || row.text.contains(u' '));
    if (areGroups && terms.size() > 1 && index + 1 < rows.size())
        return Header{index, false, true};
    if (namesEntry && !isAlone
        && ((areVaried && (known == terms.size() || unlike > 0)) || (areCapitalised && unlike > 0)
            || (terms.size() == 1 && terms.front() == Term::Word
                && row.firstFilled().startsWith(u"word", Qt::CaseInsensitive))))
        return Header{index, true};
    const bool areShort = std::ranges::all_of(row.cells, [](QStringView name) { return wordsIn(name) <= 3; });
    return areCapitalised && areShort && unlike > 0 && terms.size() > 1
               ? std::optional(Header{index, false, false, unlike > 1})
               : std::nullopt;
}

/// Most of its cells have their row's word in them, or a gap for it.
bool holdsSentences(const Body &rows, int wordColumn, const Look &look)
{
    const auto holding = std::ranges::count_if(rows, [&](const Row *row) {
        const QStringView word = bareWord(row->cell(wordColumn));
        const QStringView last = word.sliced(word.lastIndexOf(u' ') + 1);
        const QStringView cell = row->cell(look.index);
        return wordsIn(cell) > wordsIn(word) + 1
               && (cell.contains(u"__")
                   || (!last.isEmpty()
                       && cell.contains(last.left(std::max<qsizetype>(4, last.size() - 2)), Qt::CaseInsensitive)));
    });
    return look.index != wordColumn && look.filled > 0 && look.isProse() && 5 * holding >= qsizetype{3} * look.filled;
}

/// The one is English and the other is not.
bool translates(const Body &rows, const Look &one, const Look &other)
{
    const auto english = [&](const Look &look) {
        return std::ranges::count_if(rows, [&](const Row *row) {
            const QStringView cell = row->cell(look.index);
            return words::isCommonEnglish(cell.sliced(cell.lastIndexOf(u' ') + 1));
        });
    };
    return rows.size() > 3 && 2 * std::abs(english(one) - english(other)) > std::ssize(rows);
}

/// Takes the first look that passes out of those that are free.
template <typename Test> QList<int> take(Looks &free, const Test &test)
{
    const auto found = std::ranges::find_if(free, test);
    if (found == free.end())
        return {};
    const int index = found->index;
    free.erase(found);
    return {index};
}

void nameColumns(const Row &header, const Body &body, Looks free, Columns &columns)
{
    const auto nameOf = [&](const Look &look) { return columnNamed(bareWord(header.cell(look.index))); };
    const auto isNamed = [&](Term term) {
        return [&, term](const Look &look) {
            return nameOf(look) == term && (term == Term::Clue ? look.filled + look.numbers > 0 : !look.isUseless());
        };
    };
    const int fullest = free.empty() ? 0 : std::ranges::max(free, {}, &Look::filled).filled;
    const auto isOpen = [&](const Look &look) {
        return isNamed(Term::Language)(look)
               || (!nameOf(look) && !look.isUseless() && !look.isCategory() && 2 * look.filled > fullest);
    };
    const auto give = [&](QList<int> &role, const auto &test) { role = role.isEmpty() ? take(free, test) : role; };
    give(columns.words, isNamed(Term::Word));
    const bool hasNamedWords = !columns.words.isEmpty();
    give(columns.words, isOpen);
    if (columns.words.isEmpty())
        return;
    const auto isSentence = [&](const Look &look) {
        return isNamed(Term::Sentence)(look)
               || (nameOf(look) != Term::Clue && holdsSentences(body, columns.words.front(), look));
    };
    columns.sentence = take(free, isSentence).value(0, -1);
    std::erase_if(free, isSentence);
    give(columns.clues, isNamed(Term::Clue));
    give(columns.clues, isNamed(Term::Language));
    give(columns.clues, [&](const Look &look) { return isOpen(look) && look.isProse(); });
    give(columns.clues, [&](const Look &look) {
        return isOpen(look) && (!hasNamedWords || (header.filledCells() == 2 && !header.cell(look.index).isEmpty()));
    });
    if (!hasNamedWords && std::ranges::any_of(free, isOpen))
        columns.doubted = body.front()->cell(columns.words.front());
    // Two lists side by side repeat their names.
    for (QList<int> *role : {&columns.words, &columns.clues})
        for (const Look &look : free)
            if (!role->isEmpty() && !header.cell(look.index).isEmpty()
                && header.cell(look.index) == header.cell(role->front()))
                *role << look.index;
}

/// Leaves out numbers, codes, categories and occasional notes.
Looks candidatesAmong(Looks looks)
{
    const auto drop = [&](auto test) {
        if (!std::ranges::all_of(looks, test))
            std::erase_if(looks, test);
    };
    drop([](const Look &look) { return look.isUseless(); });
    // The only short column is the words, however often they come.
    if (std::ranges::count(looks, false, &Look::isProse) > 1)
        drop([](const Look &look) { return look.isCategory(); });
    const int fullest = std::ranges::max(looks, {}, &Look::filled).filled;
    if (looks.size() > 2 || looks.back().filled == fullest)
        drop([&](const Look &look) {
            return 2 * look.filled < fullest
                   && (look.isProse() || std::ranges::any_of(looks, &Look::isProse) || look.index == 0);
        });
    return looks;
}

void chooseByLook(const Table &table, const Body &body, const Looks &all, Columns &columns)
{
    Looks looks = candidatesAmong(all);
    const bool isPaired = table.shape == Shape::Pairs;
    const bool areGroups = columns.header && columns.header->namesGroups;
    const bool isMarked = 2 * looks.back().marked > looks.back().filled;
    const bool isOneRow = looks.front().filled == 1;
    const bool isRun =
        looks.size() > 2 || isMarked || (looks.size() == all.size() && (isOneRow || table.cut.way == Cut::AtEvery));
    if (table.cut.sign == u" "
        || (looks.size() > 1 && std::ranges::none_of(looks, &Look::isProse) && (areGroups || (isRun && !isPaired)))) {
        const auto widest =
            std::ranges::max(table.rows, {}, [](const Row &row) { return row.cells.size(); }).cells.size();
        for (int column = 0; column < widest; ++column)
            if (column > all.back().index || table.cut.sign == u" "
                || std::ranges::count(looks, column, &Look::index) > 0)
                columns.words << column;
        columns.doubted =
            areGroups || isMarked || isOneRow || table.shape == Shape::Items ? QStringView() : looks[1].example;
        return;
    }
    const Look word = *std::ranges::min_element(looks, {}, [&](const Look &look) {
        // A phrase in the first column gives way only to something much more like a word.
        return look.index == looks.front().index                  ? look.isProse() ? 1 : 0
               : look.isProse() || 2 * look.phrases > look.filled ? 2
                                                                  : 0;
    });
    columns.words = take(looks, [&](const Look &look) { return look.index == word.index; });
    columns.sentence =
        take(looks, [&](const Look &look) { return holdsSentences(body, word.index, look); }).value(0, -1);
    if (looks.empty()) {
        columns.doubted = all.front().index < word.index && (!all.front().isUseless() || word.isProse())
                              ? word.example
                              : QStringView();
        return;
    }
    const Look clue = *std::ranges::max_element(looks, {}, &Look::isProse);
    columns.clues = {clue.index};
    if (looks.size() == 3 && looks[0].isProse() && !looks[1].isProse() && looks[2].isProse()) {
        columns.words << looks[1].index;
        columns.clues << looks[2].index;
    } else if (word.index > clue.index || looks.size() > 1
               || (!isPaired && (word.isProse() || 2 * clue.phrases < clue.filled) && !translates(body, word, clue))) {
        columns.doubted = word.example;
    }
}

} // namespace

std::optional<Header> findHeader(const Rows &rows)
{
    std::optional<Header> found;
    int tried = 0;
    for (std::size_t index = 0; index < std::min<std::size_t>(rows.size(), 60) && tried < 2; ++index) {
        const Row &row = rows[index];
        if (row.mark == Row::Names)
            return Header{index, true};
        if (row.mark == Row::Item && row.cells.size() > 1)
            break;
        if (!isTableRow(row)
            && !(row.cells.size() > 1 && row.mark == Row::Plain && tried == 0
                 && columnNamed(row.firstFilled()) == Term::Word))
            continue;
        // The second row of a table is its header only under a title or a coarser one.
        const auto header = headerAt(rows, index);
        if (header
            && (tried == 0
                || (header->isNamed && isCapitalised(row.text)
                    && (!found || row.filledCells() > rows[found->row].filledCells() || !found->isNamed))))
            found = header;
        tried += wordsIn(row.firstFilled()) > 5 ? 0 : 1;
    }
    return found;
}

Columns guessColumns(const Page &page, const Table &table)
{
    Columns columns{.header = findHeader(table.rows)};
    if (table.shape == Shape::Verbatim)
        return {{0}, {1}, 2};
    if (table.cut.sign == u" " ? columns.header && !columns.header->namesGroups
                               : columns.header && !columns.header->isSure && table.shape == Shape::Pairs)
        columns.header.reset();
    const Body body = bodyOf(table.rows, columns.header ? columns.header->row + 1 : 0);
    Looks looks = looksOf(body);
    std::erase_if(looks, [&](const Look &look) { return page.ignoredColumns.contains(look.index); });
    if (columns.header && columns.header->isNamed)
        nameColumns(table.rows[columns.header->row], body, looks, columns);
    const bool isNamed = !columns.words.isEmpty();
    std::erase_if(looks, [](const Look &look) { return look.filled == 0; });
    if (!isNamed && !looks.empty())
        chooseByLook(table, body, looks, columns);
    if (columns.words.isEmpty())
        columns.words = {0};
    // A clue that was written as one is a clue, however few words have one. So is a date or a percentage.
    const auto isValue = [](const Row *row) {
        return std::ranges::any_of(row->cell(1), [](QChar each) { return isAnyOf(each, u"%/-:") || each.isLetter(); });
    };
    const bool hasValues =
        page.isTable && !isNamed && looks.size() == 1 && 2 * std::ranges::count_if(body, isValue) > std::ssize(body);
    if ((hasValues || (table.shape == Shape::Pairs && (!isNamed || page.isTable) && looks.size() <= 2))
        && columns.words == QList{0} && columns.clues.isEmpty() && columns.sentence < 0
        && !page.ignoredColumns.contains(1))
        columns.clues = {1};
    return columns;
}

void applyChoices(const Choices &choices, Columns &columns)
{
    if (!choices.wordColumns && !choices.clueColumns && !choices.isSwapped)
        return;
    if (columns.clues.isEmpty() && columns.sentence >= 0)
        columns.clues = {std::exchange(columns.sentence, -1)};
    // If one role is given to the other's column, the two change places.
    const auto theOther = [](const QList<int> &given, const QList<int> &guessed, const QList<int> &freed) {
        QList<int> kept = guessed;
        kept.removeIf([&](int column) { return given.contains(column); });
        return kept.isEmpty() && !guessed.isEmpty() ? freed : kept;
    };
    QList<int> words = choices.wordColumns.value_or(
        theOther(choices.clueColumns.value_or(QList<int>()), columns.words, columns.clues));
    QList<int> clues = choices.clueColumns.value_or(theOther(words, columns.clues, columns.words));
    if (choices.isSwapped)
        words.swap(clues);
    clues.removeIf([&](int column) { return words.contains(column); });
    std::ranges::sort(words);
    std::ranges::sort(clues);
    const bool keepsSentence = words == columns.words && !clues.isEmpty() && !clues.contains(columns.sentence);
    columns = {words, clues, keepsSentence ? columns.sentence : -1, columns.header};
}

} // namespace lists
