#include "battleship/fleet.h"

#include "core/count.h"

#include <algorithm>
#include <cstdlib>

namespace battleship {

std::optional<Ship> Ship::between(Cell one, Cell other)
{
    if (one.column != other.column && one.row != other.row)
        return std::nullopt;
    return Ship{{std::min(one.column, other.column), std::min(one.row, other.row)},
                std::abs(one.column - other.column) + std::abs(one.row - other.row) + 1,
                one.row != other.row};
}

bool Ship::covers(Cell target) const
{
    return target.column >= start.column && target.column <= end().column && target.row >= start.row
           && target.row <= end().row;
}

CellSet Ship::cells() const
{
    CellSet covered;
    for (int offset = 0; offset < length; ++offset)
        covered.insert(cell(offset));
    return covered;
}

CellSet Ship::surroundings(int size) const
{
    CellSet around;
    for (int row = start.row - 1; row <= end().row + 1; ++row)
        for (int column = start.column - 1; column <= end().column + 1; ++column)
            if (Cell{column, row}.isOn(size))
                around.insert({column, row});
    return around;
}

std::optional<FleetError> checkFleet(const Rules &rules, const Fleet &fleet)
{
    if (!std::ranges::is_permutation(fleet, rules.lengths, {}, &Ship::length))
        return FleetError::WrongShips;
    CellSet taken;
    bool touching = false;
    for (const Ship &ship : fleet) {
        if (!ship.isOn(rules.size))
            return FleetError::OffBoard;
        if (rules.land.cells.intersects(ship.cells()))
            return FleetError::OnLand;
        if (taken.intersects(ship.cells()))
            return FleetError::Overlap;
        touching = touching || (rules.apart && taken.intersects(ship.surroundings(rules.size)));
        taken |= ship.cells();
    }
    return touching ? std::optional(FleetError::Touching) : std::nullopt;
}

CellSet cellsOf(const Fleet &fleet)
{
    CellSet all;
    for (const Ship &ship : fleet)
        all |= ship.cells();
    return all;
}

std::optional<int> shipIndexAt(const Fleet &fleet, Cell cell)
{
    for (int index = 0; index < core::countOf(fleet); ++index)
        if (fleet[index].covers(cell))
            return index;
    return std::nullopt;
}

} // namespace battleship
