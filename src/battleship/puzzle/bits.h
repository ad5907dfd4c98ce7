#pragma once

#include "battleship/fleet.h"

#include <bit>

namespace battleship::puzzle {

/// A set of cells of a puzzle. Each row has a spare bit at its end, so that a shift by one stays in its row.
__extension__ using Bits = unsigned __int128;

constexpr int largestSize = 10;
constexpr int longestShip = 4;
constexpr int across = 1;
constexpr int down = largestSize + 1;

constexpr Bits bitOf(Cell cell)
{
    return Bits{1} << (cell.row * down + cell.column);
}

inline int countOf(Bits bits)
{
    return std::popcount(static_cast<std::uint64_t>(bits)) + std::popcount(static_cast<std::uint64_t>(bits >> 64U));
}

constexpr Bits lowestOf(Bits bits)
{
    return bits & (~bits + 1);
}

/// The first in reading order, of a set that has one.
inline Cell cellOf(Bits bits)
{
    const auto low = static_cast<std::uint64_t>(bits);
    const int index = low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64U));
    return {index % down, index / down};
}

/// `length` cells from the first one, by `step`.
constexpr Bits runOf(Bits first, int length, int step)
{
    Bits run = 0;
    for (int offset = 0; offset < length; ++offset)
        run |= first << (offset * step);
    return run;
}

constexpr Bits boardOf(int size)
{
    return runOf(runOf(1, size, across), size, down);
}

/// These three may reach off the board.
constexpr Bits beside(Bits cells, int step)
{
    return cells << step | cells >> step;
}

constexpr Bits cornersOf(Bits cells)
{
    return beside(beside(cells, across), down);
}

constexpr Bits haloOf(Bits cells)
{
    return (beside(cells, across) | beside(cells, down) | cornersOf(cells)) & ~cells;
}

inline Bits bitsOf(const Ship &ship)
{
    return runOf(bitOf(ship.start), ship.length, ship.vertical ? down : across);
}

} // namespace battleship::puzzle
