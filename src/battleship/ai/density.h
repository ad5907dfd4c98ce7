#pragma once

#include "battleship/ai/field.h"

namespace battleship {

/// A fast estimate of where ships are, which treats unhit ships as independent of each other.
struct Density {
    explicit Density(const Field &field);

    /// The chance that a ship which has already been hit covers the cell.
    CellMap wounded{};
    /// For each group of the field, the chance that one unhit ship of it covers the cell.
    std::vector<CellMap> hidden;
    /// For each group, how many of its ships are expected to be unhit.
    std::vector<double> hiddenShips;

    /// The chance that any ship covers the cell.
    double chance(Cell cell) const;
};

} // namespace battleship
