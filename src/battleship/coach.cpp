#include "battleship/coach.h"

#include "battleship/ai/density.h"

#include <algorithm>

namespace battleship {
namespace {

constexpr std::array<Cell, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Cell moved(Cell cell, Cell way)
{
    return {cell.column + way.column, cell.row + way.row};
}

/// The cell, and those in its row and column up to the nearest that cannot hold a ship.
CellSet gapAround(Cell cell, const CellSet &usable)
{
    CellSet gap;
    gap.insert(cell);
    for (const Cell way : ways)
        for (Cell next = moved(cell, way); usable.contains(next); next = moved(next, way))
            gap.insert(next);
    return gap;
}

/// The hits that are in a line which can go on, and the cells where it can.
std::pair<CellSet, CellSet> openLines(const CellSet &hits, const CellSet &possible)
{
    CellSet lines;
    CellSet ends;
    for (const Cell hit : hits.cells())
        for (const Cell way : ways) {
            const Cell back{-way.column, -way.row};
            if (!possible.contains(moved(hit, way)) || !hits.contains(moved(hit, back)))
                continue;
            ends.insert(moved(hit, way));
            for (Cell part = hit; hits.contains(part); part = moved(part, back))
                lines.insert(part);
        }
    return {lines, ends};
}

} // namespace

std::optional<Criticism> criticise(const Observation &seen, Cell cell, const std::vector<Shot> &volley)
{

    constexpr double noticeableCost = 0.4;
    const Field field(seen);
    const Density density(field);
    CellSet fired;
    for (const Shot &shot : volley)
        fired.insert(shot.cell);
    const CellSet possible = field.possible();
    const auto costBeside = [&](const CellSet &better) {
        double best = 0;
        for (const Cell other : (better - fired).cells())
            best = std::max(best, density.chance(other));
        return best > 0 ? 1 - density.chance(cell) / best : 0;
    };
    // A salvo needs somewhere to put its spare shots.
    if (!possible.contains(cell))
        return (possible - fired).empty() ? std::nullopt
                                          : std::optional(Criticism{Fault::NoRoom, gapAround(cell, seen.open()), 1});
    if (const auto [lines, ends] = openLines(seen.hits(), possible);
        !ends.intersects(fired) && costBeside(ends) > noticeableCost)
        return Criticism{Fault::LeftLine, lines, costBeside(ends)};
    CellSet nearWounded;
    for (const ShipGroup &group : field.groups)
        for (const Candidate &candidate : group.wounded)
            nearWounded |= candidate.berth->cells - seen.hits();
    if (!nearWounded.intersects(fired) && costBeside(nearWounded) > noticeableCost)
        return Criticism{Fault::LeftWounded, seen.hits(), costBeside(nearWounded)};
    CellSet missesBeside;
    for (const Cell way : ways)
        if (seen.misses().contains(moved(cell, way)))
            missesBeside.insert(moved(cell, way));
    if (seen.hits().empty() && !missesBeside.empty() && std::ranges::min(seen.lengthsAfloat()) > 1
        && costBeside(possible) > noticeableCost)
        return Criticism{Fault::TooDense, missesBeside, costBeside(possible)};
    return std::nullopt;
}

Coaching coach(const Game &game, int side)
{
    Coaching coaching;
    std::array<double, 4> costs{};
    Observation seen(game.seenBy(side).rules());
    for (const Volley &volley : game.volleys()) {
        if (volley.side != side)
            continue;
        for (const Shot &shot : volley.shots)
            if (const auto criticism = criticise(seen, shot.cell, volley.shots)) {
                ++coaching.counts.at(static_cast<std::size_t>(criticism->fault));
                costs.at(static_cast<std::size_t>(criticism->fault)) += criticism->cost;
            }
        for (const Shot &shot : volley.shots)
            seen.record(shot);
    }
    if (const auto *const worst = std::ranges::max_element(costs); *worst >= 1)
        coaching.lesson = static_cast<Fault>(worst - costs.begin());
    return coaching;
}

} // namespace battleship
