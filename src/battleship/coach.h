#pragma once

#include "battleship/game.h"

namespace battleship {

/// Why a shot was weak, in a way that a player can learn from.
enum class Fault {
    NoRoom,      ///< No ship afloat fits there.
    LeftLine,    ///< Two hits were in a line that could go on, and the shot was at neither end.
    LeftWounded, ///< A ship was hit and afloat, and could not be where the shot went.
    TooDense,    ///< It was a searching shot right beside a miss, while every ship afloat is longer than one cell.
};

struct Criticism {
    Fault fault;
    CellSet basis;   ///< The cells that show it.
    double cost = 0; ///< The share of the best shot's chance that it gave away, by a quick estimate.
};

/// `volley` has all the cells of the turn, as one shot of a salvo may do what another leaves.
std::optional<Criticism> criticise(const Observation &seen, Cell cell, const std::vector<Shot> &volley);

/// One side's faults in a whole game.
struct Coaching {
    std::array<int, 4> counts{};
    /// The fault that gave away most, if that was a shot's worth or more.
    std::optional<Fault> lesson;

    int countOf(Fault fault) const { return counts.at(static_cast<std::size_t>(fault)); }
};

Coaching coach(const Game &game, int side);

} // namespace battleship
