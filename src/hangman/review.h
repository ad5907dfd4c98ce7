#pragma once

#include "hangman/ai/solver.h"

namespace hangman {

struct GuessReview {
    Move move;
    Spelling before;
    int fitting = 0; ///< The list's words that still fitted before the guess.
    double chance = 0;
    Letter best = blank;
    double bestChance = 0;
};

/// Each guess of a round, by what was known at the time.
std::vector<GuessReview> reviewRound(const Round &round, const Solver &solver);

} // namespace hangman
