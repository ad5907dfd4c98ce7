#include "battleship/ai/player.h"

#include "battleship/ai/admiral.h"
#include "battleship/ai/density.h"
#include "core/count.h"

#include <algorithm>

namespace battleship {
namespace {

/// Tries the neighbours of a hit and otherwise has no preference. Like a child, it often overlooks a line of hits.
CellMap mateScores(const Field &field, core::Random &random)
{
    const int longestNoticed = random.below(4) == 0 ? 2 : 1;
    CellMap scores{};
    for (const ShipGroup &group : field.groups)
        for (const Candidate &candidate : group.wounded) {
            const Ship &ship = candidate.berth->ship;
            const double struck = std::min(longestNoticed, (candidate.berth->cells & field.hits).count());
            for (int offset = 0; offset < ship.length; ++offset) {
                const bool besideHit = (offset > 0 && field.hits.contains(ship.cell(offset - 1)))
                                       || (offset + 1 < ship.length && field.hits.contains(ship.cell(offset + 1)));
                double &score = scores[ship.cell(offset).index()];
                score = std::max(score, besideHit ? struck : 0);
            }
        }
    return scores;
}

/// Finishes off a ship by its likeliest cell, and otherwise counts the berths that cross each cell. A berth counts as
/// one whatever its length, so each of its cells gets a share.
CellMap captainScores(const Field &field)
{
    constexpr double berthsPerHit = 25;
    const Density density(field);
    CellMap scores{};
    for (const Cell cell : field.possible().cells()) {
        double &score = scores[cell.index()];
        score = density.wounded[cell.index()] * berthsPerHit;
        for (std::size_t group = 0; group < field.groups.size(); ++group)
            score += density.hiddenShips[group] * density.hidden[group][cell.index()] * field.groups[group].hiddenWeight
                     / field.groups[group].length;
    }
    return scores;
}

bool touchesHitAtACorner(const Observation &seen, Cell cell)
{
    return std::ranges::any_of(seen.hits().cells(), [&](Cell hit) {
        return std::abs(hit.column - cell.column) == 1 && std::abs(hit.row - cell.row) == 1;
    });
}

Cell bestOf(const CellSet &choices, const CellMap &scores, core::Random &random)
{
    constexpr double tie = 1e-9;
    std::vector<Cell> cells = choices.cells();
    double best = scores[cells.front().index()];
    for (const Cell cell : cells)
        best = std::max(best, scores[cell.index()]);
    std::erase_if(cells, [&](Cell cell) { return scores[cell.index()] < best - tie; });
    return random.pick(cells);
}

CellMap scoresOf(Level level, const Field &field, core::Random &random)
{
    if (level == Level::Mate)
        return mateScores(field, random);
    return level == Level::Captain ? captainScores(field) : admiralScores(field);
}

/// The later shots of a salvo should look elsewhere, so unhit ships are taken to have been missed by this one.
void assumeNoNewShipAt(Field &field, Cell cell)
{
    for (ShipGroup &group : field.groups) {
        const auto covers = [&](const Candidate &candidate) { return candidate.berth->cells.contains(cell); };
        if (std::ranges::all_of(group.hidden, covers))
            continue;
        std::erase_if(group.hidden, covers);
        group.hiddenWeight = 0;
        for (const Candidate &candidate : group.hidden)
            group.hiddenWeight += candidate.weight;
    }
}

} // namespace

std::vector<Cell> chooseTargets(Level level, const Observation &seen, int count, std::uint64_t seed,
                                const Habits &habits)
{
    core::Random random = core::Random::forStep(seed, seen.shots().size());
    if (level == Level::Cadet) {
        std::vector<Cell> cells = seen.open().cells();
        random.shuffle(cells);
        // Only a salvo with shots to spare gets as far as these.
        std::ranges::stable_partition(
            cells, [&](Cell cell) { return !seen.rules().apart || !touchesHitAtACorner(seen, cell); });
        cells.resize(std::min(count, core::countOf(cells)));
        return cells;
    }
    static const Habits none;
    Field field(seen, level == Level::Admiral ? habits : none);
    const CellSet possible = field.possible();
    CellSet open = seen.open();
    std::vector<Cell> targets;
    while (core::countOf(targets) < count && !open.empty()) {
        if (!targets.empty())
            assumeNoNewShipAt(field, targets.back());
        const CellSet useful = open & possible;
        const CellMap scores = scoresOf(level, field, random);
        targets.push_back(bestOf(useful.empty() ? open : useful, scores, random));
        open.erase(targets.back());
    }
    return targets;
}

std::optional<Fleet> chooseFleet(Level level, const Rules &rules, std::uint64_t seed)
{
    core::Random random(seed);
    auto best = randomFleet(rules, random);
    // The Admiral takes the hardest to find of a few uniform fleets: well hidden, yet any layout can come up.
    // Large and crowded fleets get fewer tries, as each costs much more.
    const int tries = rules.lengths.size() <= 5 ? 10 : 3;
    if (level != Level::Admiral || !best)
        return best;
    int most = shotsToSink(Level::Captain, rules, *best, random.next());
    for (int attempt = 1; attempt < tries; ++attempt) {
        const Fleet fleet = randomFleet(rules, random).value_or(*best);
        if (const int shots = shotsToSink(Level::Captain, rules, fleet, random.next()); shots > most) {
            most = shots;
            best = fleet;
        }
    }
    return best;
}

int shotsToSink(Level level, const Rules &rules, const Fleet &fleet, std::uint64_t seed, const Habits &habits)
{
    Observation seen(rules);
    while (!seen.lengthsAfloat().empty())
        seen.record(answerShot(fleet, seen, chooseTargets(level, seen, 1, seed, habits).front()));
    return core::countOf(seen.shots());
}

} // namespace battleship
