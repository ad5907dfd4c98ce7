#pragma once

#include "battleship/observation.h"
#include "battleship/placement.h"

namespace battleship {

/// How much a player likes each berth, in the order of berthsFor(). Empty lists mean no preference.
struct Habits {
    std::array<std::vector<double>, maxShipLength + 1> weights;
    bool avoidsTouching = false;
};

struct Candidate {
    const Berth *berth;
    double weight;
};

/// Where the ships of one length that are still afloat could lie, each taken alone.
struct ShipGroup {
    int length = 0;
    int count = 0;
    std::vector<Candidate> hidden;  ///< Berths with no hit in them.
    std::vector<Candidate> wounded; ///< Berths with a hit in them.
    double hiddenWeight = 0;
};

/// The berths that an observation leaves, longest ships first.
struct Field {
    explicit Field(const Observation &seen, const Habits &habits = {});

    /// Unshot cells that some berth covers.
    CellSet possible() const;

    int size;
    bool apart;
    CellSet hits;
    std::vector<ShipGroup> groups;
};

inline void addToCells(CellMap &map, const Ship &ship, double amount)
{
    const int step = ship.vertical ? rowStride : 1;
    for (int offset = 0, index = ship.start.index(); offset < ship.length; ++offset, index += step)
        map[index] += amount;
}

} // namespace battleship
