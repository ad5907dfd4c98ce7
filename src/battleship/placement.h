#pragma once

#include "battleship/fleet.h"
#include "core/random.h"

namespace battleship {

/// One place where a ship could lie, with its cells worked out.
struct Berth {
    Ship ship;
    CellSet cells;
    CellSet surroundings;

    /// The cells that no other ship may use.
    const CellSet &claim(bool apart) const { return apart ? surroundings : cells; }
};

/// Every place for a ship of this length on an empty board.
const std::vector<Berth> &berthsFor(int size, int length);

/// A fleet drawn uniformly, in the order of the rules' lengths. A crowded fleet is found by search instead, which is
/// not uniform; nothing comes back if a bounded search finds no layout.
std::optional<Fleet> randomFleet(const Rules &rules, core::Random &random);

/// A layout from a fixed seed, so that rules which were placed once can always be placed.
std::optional<Fleet> provenFleet(const Rules &rules);

} // namespace battleship
