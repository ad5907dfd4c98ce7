#pragma once

#include "battleship/coach.h"

#include <atomic>

namespace battleship {

struct ShotReview {
    Shot shot;
    CellMap chances{}; ///< As they stood before the shot's turn.
    Cell best;
    std::optional<Criticism> criticism = {};
    int firstOfTurn = 0; ///< The number of shots whose results were known.

    double chance() const { return chances[shot.cell.index()]; }
    double bestChance() const { return chances[best.index()]; }
};

struct Review {
    std::vector<ShotReview> shots;
    /// Up to three shots that gave away the most chance, worst first.
    std::vector<int> weakest;
    /// The chances taken as a share of the best on offer, from 0 to 1.
    double skill = 1;
    /// Hits beyond what those chances would give on average.
    double luck = 0;
};

/// The side whose luck was clearly the better, if either's was.
std::optional<int> luckierOf(const std::array<Review, 2> &reviews);

/// Judges one side's shots by what it knew at the time. Stops early, with part of the shots, once `cancelled` is set.
Review reviewGame(const Game &game, int side, const std::atomic_bool &cancelled);

} // namespace battleship
