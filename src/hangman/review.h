#pragma once

#include "hangman/ai/solver.h"

#include <QStringList>

namespace hangman {

struct GuessReview {
    Move move;
    int index = 0;   ///< Among the round's moves.
    int fitting = 0; ///< The list's words that still fitted before the guess.
    int left = 0;    ///< And after it.
    double chance = 0;
    /// The share of those words that had each untried letter. A letter that none had is left out.
    std::map<Letter, double> chances = {};

    QStringList fewWords = {}; ///< The words that fitted, if they were a handful.

    double chanceOf(Letter letter) const { return chances.contains(letter) ? chances.at(letter) : 0; }
    /// `blank` if no word fitted.
    Letter likeliest() const;
};

/// Each guess of a round, by what was known at the time.
std::vector<GuessReview> reviewRound(const Round &round, const Solver &solver);

/// The guess that ruled out the largest share of the words, if that was half or more.
std::optional<int> turningPointOf(const std::vector<GuessReview> &guesses);

} // namespace hangman
