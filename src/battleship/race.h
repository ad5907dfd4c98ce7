#pragma once

#include "battleship/game.h"

namespace battleship {

/// A finished game as a race to sink the other fleet.
struct Race {
    /// For each side, the share of the other's fleet that it had hit: none at first, and then after each shot.
    std::array<std::vector<double>, 2> progress;
    /// The winner's shot, from 0, after which they stayed ahead. None if they were never behind, or the loser gave up.
    std::optional<int> turningPoint;
    /// The hits that the loser still needed.
    int margin = 0;
};

Race raceOf(const Game &game);

} // namespace battleship
