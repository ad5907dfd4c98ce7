#include "battleship/ai/admiral.h"

#include "battleship/ai/density.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace battleship {
namespace {

// Tuned on other seeds than those of the benchmark.
constexpr double outlierBonus = 0.5;
constexpr std::array<double, maxShipLength + 1> latticeBonus{0, 0, 0.6, 0.3, 0, 0, 0};
constexpr double latticeSharpness = 2;
constexpr double searchWhileChasing = 0.35;

/// A berth whose best cell is poor would be found late, at the cost of a shot of its own, so it counts for more.
CellMap urgencyOf(const ShipGroup &group, const CellMap &cover)
{
    const double top = std::ranges::max(cover);
    CellMap urgency{};
    double total = 0;
    for (const auto &[berth, weight] : group.hidden) {
        double best = 0;
        for (int offset = 0; offset < group.length; ++offset)
            best = std::max(best, cover[berth->ship.cell(offset).index()]);
        const double share = weight * (1 + outlierBonus * (1 - best / top));
        addToCells(urgency, berth->ship, share);
        total += share;
    }
    for (double &value : urgency)
        value /= total;
    return urgency;
}

/// Every ship crosses each lattice of diagonals that lie its length apart. This is 1 on the lattice that would find it
/// soonest, and less on the others.
CellMap latticeFit(const std::vector<Cell> &cells, const CellMap &cover, int length)
{
    const auto latticesOf = [length](Cell cell) {
        return std::array{(cell.column + cell.row) % length, length + (cell.column + rowStride - cell.row) % length};
    };
    std::vector<std::vector<double>> chances(std::size_t{2} * length);
    for (const Cell cell : cells)
        for (const int lattice : latticesOf(cell))
            chances[lattice].push_back(cover[cell.index()]);
    std::vector<double> expectedShots;
    for (std::vector<double> &sweep : chances) {
        std::ranges::sort(sweep, std::greater());
        double shots = 0;
        for (int rank = 0; const double chance : sweep)
            shots += chance * ++rank;
        expectedShots.push_back(shots);
    }
    const double fewest = std::ranges::min(expectedShots);
    CellMap fit{};
    for (const Cell cell : cells) {
        const auto [rising, falling] = latticesOf(cell);
        fit[cell.index()] =
            1 / (1 + latticeSharpness * (std::min(expectedShots[rising], expectedShots[falling]) - fewest));
    }
    return fit;
}

/// The game lasts until the hardest ship is found, and the others mostly turn up on the way, so it counts for most.
CellMap searchScores(const Field &field, const Density &density, const std::vector<Cell> &cells)
{
    CellMap scores{};
    for (std::size_t index = 0; index < field.groups.size(); ++index) {
        const ShipGroup &group = field.groups[index];
        const CellMap &cover = density.hidden[index];
        if (group.hidden.empty())
            continue;
        const double difficulty = 1 / std::ranges::max(cover);
        const double weight = density.hiddenShips[index] * difficulty * std::sqrt(difficulty);
        const double bonus = latticeBonus.at(group.length);
        const CellMap urgency = urgencyOf(group, cover);
        const CellMap fit = bonus > 0 ? latticeFit(cells, cover, group.length) : CellMap{};
        for (const Cell cell : cells)
            scores[cell.index()] += weight * urgency[cell.index()] * (1 + bonus * fit[cell.index()]);
    }
    return scores;
}

} // namespace

CellMap admiralScores(const Field &field)
{
    const Density density(field);
    const std::vector<Cell> cells = field.possible().cells();
    const CellMap search = searchScores(field, density, cells);
    const double top = std::ranges::max(search);
    if (top <= 0)
        return density.wounded;
    if (field.hits.empty())
        return search;
    // While it finishes off a ship, it prefers shots whose miss would also help the search.
    const double stillHidden =
        std::min(1.0, std::accumulate(density.hiddenShips.begin(), density.hiddenShips.end(), 0.0));
    CellMap scores{};
    for (const Cell cell : cells)
        if (density.wounded[cell.index()] > 0)
            scores[cell.index()] =
                1 - (1 - density.chance(cell)) * (1 - stillHidden * searchWhileChasing * search[cell.index()] / top);
    return scores;
}

} // namespace battleship
