#include "core/count.h"
#include "lists/markers.h"
#include "lists/phrases.h"
#include "lists/roles/header.h"
#include "lists/roles/roles.h"

#include <QRegularExpression>
#include <QSet>

namespace lists {
namespace {

/// What the cells of a column are like. The counts are of cells.
struct Look {
    int index = 0;
    int filled = 0;
    int different = 0;
    int prose = 0;
    int phrases = 0;
    int lowerCase = 0;
    int marked = 0;
    int codes = 0;
    int partsOfSpeech = 0;
    QString example = {};

    bool isProse() const { return 5 * prose >= 2 * filled; }
    bool isCategory() const { return filled >= 3 && 3 * different <= 2 * filled && !(isProse() && different > 3); }
    bool isUseless() const { return 2 * codes > filled || 2 * partsOfSpeech > filled; }
};

/// The rows that show what the columns hold, unlike the headings between them.
std::vector<const Row *> bodyRows(const Grid &grid, std::size_t first)
{
    std::vector<const Row *> rows;
    for (const Row &row : sampleOf(grid.rows, first))
        if (row.mark <= Row::Item)
            rows.push_back(&row);
    std::vector<const Row *> wide = rows;
    std::erase_if(wide, [](const Row *row) {
        return row->filledCells() < 2 || isAddressedToReader(row->firstFilled()) || isFormField(row->firstFilled());
    });
    return 3 * wide.size() > rows.size() ? wide : rows;
}

std::vector<Look> looksOf(const std::vector<const Row *> &rows, const Grid &grid, int width)
{
    static const QRegularExpression code(
        QStringLiteral("^\\S*\\d\\S*$|^\\S+ \\d+$|^https?:|\\.(png|jpe?g|mp3|wav|gif)$|^[/\\[].*[/\\]]$"));
    constexpr int widestLookedAt = 200;
    std::vector<Look> looks;
    for (int column = 0; column < std::min(width, widestLookedAt); ++column) {
        Look look{column};
        QSet<QString> different;
        for (const Row *row : rows) {
            const QString written = row->cells.value(column).left(300);
            const QString cell = bareWord(written);
            if (!hasLetter(cell))
                continue;
            look.example = look.filled++ == 0 ? cell : look.example;
            look.prose += wordsIn(cell) > 2 ? 1 : 0;
            look.phrases += wordsIn(cell) > 1 ? 1 : 0;
            look.lowerCase += cell.front().isLower() ? 1 : 0;
            look.marked += markerLength(written) > 0 ? 1 : 0;
            look.codes += cell.contains(code) ? 1 : 0;
            look.partsOfSpeech += isPartOfSpeech(cell) ? 1 : 0;
            different << cell;
        }
        look.different = core::countOf(different);
        if (look.filled > 0 && !grid.ignoredColumns.contains(column))
            looks.push_back(look);
    }
    return looks;
}

/// A first row that is written unlike the rest names the columns, even in words that we do not know.
std::optional<std::size_t> findUnknownHeader(const Grid &grid, int width, Roles &roles)
{
    const std::span<const Row> sample = sampleOf(grid.rows);
    const auto first = std::ranges::find_if(sample, [](const Row &row) {
        return row.mark <= Row::Item && row.filledCells() > 1 && !isFormField(row.firstFilled())
               && !isAddressedToReader(row.firstFilled()) && !isSentence(row.firstFilled());
    });
    if (first == sample.end() || first->mark == Row::Item || first - sample.begin() > 20)
        return std::nullopt;
    const auto index = static_cast<std::size_t>(first - sample.begin());
    const std::vector<Look> looks = looksOf(bodyRows(grid, index + 1), grid, width);
    const auto nameOf = [&](const Look &look) { return first->cells.value(look.index); };
    const auto all = [&](auto test) { return !looks.empty() && std::ranges::all_of(looks, test); };
    if (looks.size() > 1 && all([&](const Look &look) {
            return !look.isProse()
                   && (soundsLikeTitle(nameOf(look)) || (isWeekday(nameOf(look)) && !isWeekday(look.example)));
        })) {
        roles.columnsAreGroups = true;
        return index;
    }
    const bool areNames = all([&](const Look &look) {
        return wordsIn(nameOf(look)) <= 3 && !nameOf(look).isEmpty() && !nameOf(look).front().isLower();
    });
    const auto unlike = std::ranges::count_if(looks, [&](const Look &look) {
        return look.filled > 2
               && (look.lowerCase == look.filled || (look.prose == look.filled && wordsIn(nameOf(look)) == 1));
    });
    if (!areNames || unlike == 0 || (grid.shape == Grid::Pairs && unlike < 2))
        return std::nullopt;
    if (unlike < 2)
        roles.doubts.push_back({Doubt::Skipped, first->text(), {}, {static_cast<int>(index)}});
    return index;
}

void nameColumns(const Row &header, const std::vector<Look> &looks, Roles &roles)
{
    const auto nameOf = [&](const Look &look) { return columnNamed(bareWord(header.cells.value(look.index))); };
    const auto give = [&](ColumnRole role, auto test) {
        const auto found = std::ranges::find_if(
            looks, [&](const Look &look) { return roles.columns[look.index] == ColumnRole::Ignored && test(look); });
        if (roles.columnsThatAre(role).isEmpty() && found != looks.end())
            roles.columns[found->index] = role;
    };
    give(ColumnRole::Word, [&](const Look &look) { return nameOf(look) == ColumnName::Word && !look.isUseless(); });
    give(ColumnRole::Clue, [&](const Look &look) { return nameOf(look) == ColumnName::Clue; });
    give(ColumnRole::Word, [&](const Look &look) { return nameOf(look) == ColumnName::Language; });
    give(ColumnRole::Clue, [&](const Look &look) { return nameOf(look) == ColumnName::Language; });
    const auto isFree = [&](const Look &look) {
        return nameOf(look) == ColumnName::Unknown && !look.isUseless() && !look.isCategory();
    };
    give(ColumnRole::Word, isFree);
    give(ColumnRole::Clue,
         [&](const Look &look) { return isFree(look) && look.isProse() && 2 * look.filled > looks.front().filled; });
    give(ColumnRole::Clue, [&](const Look &look) {
        return isFree(look) && 2 * look.filled > looks.front().filled && header.filledCells() == 2;
    });
    // Two lists side by side repeat their names.
    for (const Look &look : looks)
        if (const qsizetype same = header.cells.indexOf(header.cells.value(look.index));
            same >= 0 && !header.cells[same].isEmpty())
            roles.columns[look.index] = roles.columns[same];
}

/// Leaves out numbers, codes, categories and occasional notes.
std::vector<Look> candidatesAmong(std::vector<Look> looks)
{
    const auto drop = [&](auto test) {
        if (!std::ranges::all_of(looks, test))
            std::erase_if(looks, test);
    };
    drop([](const Look &look) { return look.isUseless(); });
    drop([](const Look &look) { return look.isCategory(); });
    const int fullest = std::ranges::max(looks, {}, &Look::filled).filled;
    if (looks.size() > 2 || looks.back().filled == fullest)
        drop([&](const Look &look) {
            return 2 * look.filled < fullest
                   && (look.isProse() || std::ranges::any_of(looks, &Look::isProse) || look.index == 0);
        });
    return looks;
}

void guessColumns(const Grid &grid, const std::vector<Look> &all, Roles &roles)
{
    const std::vector<Look> looks = candidatesAmong(all);
    std::vector<Look> terse;
    std::vector<Look> prose;
    for (const Look &look : looks)
        (look.isProse() ? prose : terse).push_back(look);
    const bool isOneRow = looks.front().filled == 1 && grid.shape != Grid::Pairs;
    const bool isRun =
        looks.size() > 2
        || (looks.size() == all.size() && (isOneRow || (grid.shape == Grid::Items && !grid.doubts.empty())))
        || 2 * looks.back().marked > looks.back().filled;
    if (looks.size() > 1 && prose.empty() && (roles.columnsAreGroups || (isRun && grid.shape != Grid::Pairs))) {
        std::ranges::fill(roles.columns, ColumnRole::Ignored);
        for (const Look &look : looks)
            roles.columns[look.index] = ColumnRole::Word;
        std::fill(roles.columns.begin() + all.back().index + 1, roles.columns.end(), ColumnRole::Word);
        if (!roles.columnsAreGroups && grid.shape != Grid::Items && !isOneRow && looks.back().marked == 0)
            roles.doubts.push_back({Doubt::AllWords, looks[0].example, looks[1].example});
        return;
    }
    const Look &word = terse.empty() ? looks.front() : terse.front();
    roles.columns[word.index] = ColumnRole::Word;
    if (looks.size() == 1) {
        if (all.front().index < word.index && !all.front().isUseless())
            roles.doubts.push_back({Doubt::WordColumn, word.example});
        return;
    }
    const Look &clue = prose.empty() || terse.empty() ? looks[1] : prose.front();
    roles.columns[clue.index] = ColumnRole::Clue;
    if (looks.size() == 4 && prose.size() == 2 && looks[1].isProse() && looks[3].isProse()) {
        roles.columns[looks[2].index] = ColumnRole::Word;
        roles.columns[looks[3].index] = ColumnRole::Clue;
    } else if (word.index > clue.index || terse.empty()
               || (terse.size() > 1 && !prose.empty() && grid.shape != Grid::Pairs)) {
        roles.doubts.push_back({Doubt::WordColumn, word.example});
    } else if (prose.size() > 1 && grid.shape != Grid::Pairs) {
        roles.doubts.push_back({Doubt::ClueColumn, clue.example, word.example});
    } else if (prose.empty() && 2 * clue.phrases < clue.filled && grid.shape != Grid::Pairs) {
        roles.doubts.push_back({Doubt::PairAsClue, clue.example, word.example});
    }
}

void applyChoices(const Choices &choices, Roles &roles)
{
    const QList<int> guessedWords = roles.columnsThatAre(ColumnRole::Word);
    const QList<int> guessedClues = roles.columnsThatAre(ColumnRole::Clue);
    // If one role is given to the other's column, the two change places.
    const auto theOther = [](const QList<int> &given, const QList<int> &guessed, const QList<int> &freed) {
        QList<int> kept = guessed;
        kept.removeIf([&](int column) { return given.contains(column); });
        return kept.isEmpty() && !guessed.isEmpty() ? freed : kept;
    };
    QList<int> words =
        choices.wordColumns.value_or(theOther(choices.clueColumns.value_or(QList<int>()), guessedWords, guessedClues));
    QList<int> clues = choices.clueColumns.value_or(theOther(words, guessedClues, guessedWords));
    if (choices.isSwapped)
        words.swap(clues);
    std::ranges::fill(roles.columns, ColumnRole::Ignored);
    for (const auto &[columns, role] : {std::pair(clues, ColumnRole::Clue), std::pair(words, ColumnRole::Word)})
        for (const int column : columns)
            if (column >= 0 && column < core::countOf(roles.columns))
                roles.columns[column] = role;
    std::erase_if(roles.doubts, [](const Doubt &doubt) { return doubt.kind != Doubt::Skipped; });
}

} // namespace

QList<int> Roles::columnsThatAre(ColumnRole role) const
{
    QList<int> found;
    for (int column = 0; column < core::countOf(columns); ++column)
        if (columns[column] == role)
            found << column;
    return found;
}

Roles assignColumns(const Grid &grid, const Choices &choices)
{
    int width = 1;
    for (const Row &row : grid.rows)
        width = std::max(width, core::countOf(row.cells));
    Roles roles;
    roles.columns.resize(width);
    if (grid.shape != Grid::Verbatim) {
        const auto named = findHeader(grid.rows);
        roles.header = named ? named : findUnknownHeader(grid, width, roles);
        const std::vector<Look> looks = looksOf(bodyRows(grid, roles.header ? *roles.header + 1 : 0), grid, width);
        if (named)
            nameColumns(grid.rows[*named], looks, roles);
        if (roles.columnsThatAre(ColumnRole::Word).isEmpty() && !looks.empty()) {
            std::ranges::fill(roles.columns, ColumnRole::Ignored);
            guessColumns(grid, looks, roles);
        }
    }
    if (roles.columnsThatAre(ColumnRole::Word).isEmpty())
        roles.columns[0] = ColumnRole::Word;
    // A clue that was written as one is a clue, however few words have one.
    if (grid.shape >= Grid::Pairs && width > 1 && roles.columns[0] == ColumnRole::Word
        && roles.columnsThatAre(ColumnRole::Clue).isEmpty() && (width == 2 || grid.shape == Grid::Verbatim)
        && !grid.ignoredColumns.contains(1))
        roles.columns[1] = ColumnRole::Clue;
    if (choices.wordColumns || choices.clueColumns || choices.isSwapped)
        applyChoices(choices, roles);
    return roles;
}

} // namespace lists
