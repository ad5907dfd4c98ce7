#pragma once

#include "battleship/cell.h"
#include "battleship/rules.h"

#include <optional>

namespace battleship {

struct Ship {
    Cell start; ///< The top or left end.
    int length = 1;
    bool vertical = false;

    /// The ship with these two ends, in either order, if they are in line.
    static std::optional<Ship> between(Cell one, Cell other);

    Cell cell(int offset) const
    {
        return vertical ? Cell{start.column, start.row + offset} : Cell{start.column + offset, start.row};
    }
    Cell end() const { return cell(length - 1); }
    bool isOn(int size) const { return start.isOn(size) && end().isOn(size); }
    bool covers(Cell target) const;
    /// For a ship on the board.
    CellSet cells() const;
    /// Its cells and all that touch them.
    CellSet surroundings(int size) const;
    /// As in "B7-B9".
    std::string name() const { return start.name() + '-' + end().name(); }
    bool operator==(const Ship &other) const { return start == other.start && end() == other.end(); }
};

using Fleet = std::vector<Ship>;

enum class FleetError { WrongShips, OffBoard, Overlap, Touching, OnLand };

std::optional<FleetError> checkFleet(const Rules &rules, const Fleet &fleet);
CellSet cellsOf(const Fleet &fleet);
std::optional<int> shipIndexAt(const Fleet &fleet, Cell cell);

} // namespace battleship
