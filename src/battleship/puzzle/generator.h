#pragma once

#include "battleship/puzzle/puzzle.h"

namespace battleship::puzzle {

/// Which puzzle: the same on every computer and in every release.
struct Recipe {
    int size = 6;
    Grade grade = Grade::Easy;
    std::uint64_t seed = 0;
};

/// It has one solution, which its grade's deductions find and easier ones do not.
Puzzle generate(const Recipe &recipe);
/// Monday's is the easiest of the week.
Recipe recipeOfDay(std::int64_t julianDay);

} // namespace battleship::puzzle
