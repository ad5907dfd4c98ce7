#include "battleship/ai/field.h"

#include <algorithm>

namespace battleship {

Field::Field(const Observation &seen, const Habits &habits)
    : size(seen.rules().size), apart(seen.rules().apart), hits(seen.hits())
{
    constexpr double outOfCharacter = 0.03;
    const CellSet usable = seen.open() | hits;
    const CellSet wrecked = cellsOf(seen.wrecks());
    for (int length = maxShipLength; length >= 1; --length) {
        ShipGroup group;
        group.length = length;
        group.count = static_cast<int>(std::ranges::count(seen.lengthsAfloat(), length));
        if (group.count == 0)
            continue;
        const std::vector<Berth> &berths = berthsFor(size, length);
        const std::vector<double> &liking = habits.weights[length];
        group.hidden.reserve(berths.size());
        for (std::size_t index = 0; index < berths.size(); ++index) {
            const Berth &berth = berths[index];
            // A berth made only of hits would have been reported sunk.
            if (!usable.includes(berth.cells) || hits.includes(berth.cells))
                continue;
            if (apart && berth.surroundings.intersects(hits - berth.cells))
                continue;
            double weight = liking.empty() ? 1.0 : liking[index];
            if (habits.avoidsTouching && berth.surroundings.intersects(wrecked | (hits - berth.cells)))
                weight *= outOfCharacter;
            if (berth.cells.intersects(hits)) {
                group.wounded.push_back({&berth, weight});
            } else {
                group.hidden.push_back({&berth, weight});
                group.hiddenWeight += weight;
            }
        }
        groups.push_back(std::move(group));
    }
}

CellSet Field::possible() const
{
    CellSet cells;
    for (const ShipGroup &group : groups)
        for (const auto *candidates : {&group.hidden, &group.wounded})
            for (const Candidate &candidate : *candidates)
                cells |= candidate.berth->cells;
    return cells - hits;
}

} // namespace battleship
