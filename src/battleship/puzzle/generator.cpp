#include "battleship/puzzle/generator.h"

#include "battleship/puzzle/solver.h"
#include "core/random.h"

namespace battleship::puzzle {
namespace {

Cell pickAmong(Bits cells, core::Random &random)
{
    for (std::size_t skipped = random.below(countOf(cells)); skipped > 0; --skipped)
        cells &= cells - 1;
    return cellOf(cells);
}

/// Not the game's own placing, which may change, while a day's puzzle may not. Empty if it ran out of room.
Fleet scatterFleet(int size, core::Random &random)
{
    Fleet fleet;
    Bits free = boardOf(size);
    for (const int length : lengthsFor(size)) {
        const bool isVertical = random.below(2) == 0 && length > 1;
        Bits starts = free;
        for (int offset = 1; offset < length; ++offset)
            starts &= free >> (offset * (isVertical ? down : across));
        if (starts == 0)
            return {};
        fleet.push_back({pickAmong(starts, random), length, isVertical});
        free &= ~(bitsOf(fleet.back()) | haloOf(bitsOf(fleet.back())));
    }
    return fleet;
}

bool isSolvedBy(const Clues &clues, Grade grade)
{
    const Marks found = deduce(clues, clues.givenMarks(), grade);
    return (found.ship | found.water) == clues.board();
}

/// Gives a cell wherever the solver is stuck.
void giveEnough(Puzzle &puzzle, Grade grade, core::Random &random)
{
    for (Marks found = deduce(puzzle.clues, {}, grade); (found.ship | found.water) != puzzle.clues.board();) {
        const Bits unknown = puzzle.clues.board() & ~(found.ship | found.water);
        const Bits ships = unknown & puzzle.solution();
        const Cell cell = pickAmong(ships != 0 && random.below(4) > 0 ? ships : unknown, random);
        puzzle.give(cell);
        (puzzle.pieceAt(cell) == Piece::Water ? found.water : found.ship) |= bitOf(cell);
        found = deduce(puzzle.clues, found, grade);
    }
}

/// Takes back needless givens. A hard puzzle stops as soon as it is hard, since each try costs it much more.
void takeBack(Clues &clues, Grade grade)
{
    for (std::size_t index = 0;
         index + 1 < clues.givens.size() && (grade != Grade::Hard || isSolvedBy(clues, Grade::Medium));) {
        Clues fewer = clues;
        fewer.givens.erase(fewer.givens.begin() + static_cast<std::ptrdiff_t>(index));
        if (isSolvedBy(fewer, grade))
            clues = fewer;
        else
            ++index;
    }
}

} // namespace

Puzzle generate(const Recipe &recipe)
{
    for (core::Random random = core::Random::forStep(recipe.seed, 16 * recipe.size + static_cast<int>(recipe.grade));
         ;) {
        const Fleet fleet = scatterFleet(recipe.size, random);
        if (fleet.empty())
            continue;
        Puzzle puzzle(recipe.size, fleet, 0);
        giveEnough(puzzle, recipe.grade, random);
        takeBack(puzzle.clues, recipe.grade);
        if (recipe.grade == Grade::Easy
            || !isSolvedBy(puzzle.clues, recipe.grade == Grade::Hard ? Grade::Medium : Grade::Easy))
            return puzzle;
    }
}

Recipe recipeOfDay(std::int64_t julianDay)
{
    constexpr std::array<std::pair<int, Grade>, 7> week{{{6, Grade::Easy},
                                                         {8, Grade::Easy},
                                                         {6, Grade::Medium},
                                                         {8, Grade::Medium},
                                                         {10, Grade::Medium},
                                                         {8, Grade::Hard},
                                                         {10, Grade::Hard}}};
    const auto seed = static_cast<std::uint64_t>(julianDay);
    return {week.at(seed % 7).first, week.at(seed % 7).second, seed};
}

} // namespace battleship::puzzle
