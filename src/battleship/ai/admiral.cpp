#include "battleship/ai/admiral.h"

#include "battleship/ai/density.h"

#include <algorithm>
#include <cmath>

double P[16] = {2.0, 0.5, 0.5, 0.3, 0.15, 2.0, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0};
namespace battleship {
namespace {

/// A berth whose best cell is poor would be found late, at the cost of a shot of its own, so it counts for more.
CellMap urgency(const ShipGroup &group, const CellMap &cover)
{
    CellMap map{};
    const double top = std::ranges::max(cover);
    double total = 0;
    for (const auto &[berth, weight] : group.hidden) {
        double best = 0;
        for (int offset = 0; offset < group.length; ++offset)
            best = std::max(best, cover[berth->ship.cell(offset).index()]);
        const double share = weight * (1 + (group.length == 2 ? P[1] : P[2]) * (1 - best / top));
        addToCells(map, berth->ship, share);
        total += share;
    }
    for (double &value : map)
        value = total > 0 ? value / total : 0;
    return map;
}

CellMap latticeFit(const std::vector<Cell> &cells, const CellMap &cover, int length)
{
    // cost of sweeping a diagonal lattice in order of its cells' chances
    std::array<std::vector<double>, 2 * maxShipLength> lattices;
    const auto one = [&](Cell c) { return (c.column + c.row) % length; };
    const auto two = [&](Cell c) { return length + (c.column + 60 - c.row) % length; };
    for (const Cell c : cells)
        if (cover[c.index()] > 0) {
            lattices[one(c)].push_back(cover[c.index()]);
            lattices[two(c)].push_back(cover[c.index()]);
        }
    std::array<double, 2 * maxShipLength> cost{};
    double best = 1e9;
    for (int i = 0; i < 2 * length; ++i) {
        std::ranges::sort(lattices[i], std::greater());
        double rank = 0;
        for (const double chance : lattices[i]) {
            ++rank;
            cost[i] += chance * (rank + P[9] * rank * rank / 50);
        }
        best = std::min(best, cost[i]);
    }
    CellMap fit{};
    for (const Cell c : cells) {
        const double loss = std::min(cost[one(c)], cost[two(c)]) - best;
        fit[c.index()] = 1 / (1 + P[5] * loss);
    }
    return fit;
}

} // namespace

CellMap admiralScores(const Field &field)
{
    const Density density(field);
    const std::vector<Cell> cells = field.possible().cells();
    CellMap search{};
    std::vector<double> effort;
    double hardest = 0;
    for (std::size_t g = 0; g < field.groups.size(); ++g) {
        const double top = std::ranges::max(density.hidden[g]);
        effort.push_back(
            top > 0 ? (1 - P[7]) / top + P[7] * field.groups[g].hidden.size() / (2.0 * field.groups[g].length) : 0);
        hardest = std::max(hardest, effort.back());
    }
    for (std::size_t g = 0; g < field.groups.size(); ++g) {
        if (effort[g] <= 0)
            continue;
        const CellMap map = urgency(field.groups[g], density.hidden[g]);
        const int length = field.groups[g].length;
        const double w = density.hiddenShips[g] * std::pow(effort[g] / hardest, P[0]);
        CellMap fit{};
        const double bonus = length == 2 ? P[3] : length == 3 ? P[4] : P[8];
        if (length > 1 && bonus != 0)
            fit = latticeFit(cells, density.hidden[g], length);
        for (const Cell c : cells)
            search[c.index()] += w * map[c.index()] * (1 + bonus * fit[c.index()]);
    }
    const double top = std::ranges::max(search);
    if (field.hits.empty() || top <= 0) {
        if (top > 0)
            return search;
        return density.wounded;
    }
    double hid = 0;
    for (double h : density.hiddenShips)
        hid += h;
    CellMap scores{};
    for (const Cell c : cells)
        if (density.wounded[c.index()] > 0) {
            const double s = search[c.index()] / top;
            scores[c.index()] =
                1 - (1 - density.chance(c)) * (1 - std::min(1.0, hid) * P[6] * s * (1 - P[10] + P[10] * s));
        }
    return scores;
}

} // namespace battleship
