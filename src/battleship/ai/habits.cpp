#include "battleship/ai/habits.h"

#include "battleship/ai/density.h"

#include "core/count.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace battleship {
namespace {

/// Sorts berths into classes. A berth may be in several, such as one for each of its cells.
struct Trait {
    std::function<std::vector<int>(const Ship &)> classes;
    /// Above zero: the weight for each class that the player never used. Zero: weigh classes by how often they were
    /// used.
    double unusedWeight = 0;
};

std::vector<Trait> traitsFor(int size)
{
    const int last = size - 1;
    const auto ring = [last](Cell c) { return std::min({c.column, c.row, last - c.column, last - c.row}); };
    const std::vector<std::function<int(Cell)>> regions{
        [](Cell c) { return c.column; },
        [](Cell c) { return c.row; },
        ring,
        [](Cell c) { return c.column + c.row; },
        [last](Cell c) { return c.column + last - c.row; },
        [size](Cell c) { return Cell{2 * c.column / size, 2 * c.row / size}.index(); },
        [last](Cell c) { return Cell{std::min(c.column, last - c.column), std::min(c.row, last - c.row)}.index(); },
        [](Cell c) { return Cell{c.column / 2, c.row / 2}.index(); },
        [](Cell c) { return c.index(); },
    };
    std::vector<Trait> traits;
    for (const auto &region : regions)
        for (const double unusedWeight : {0.002, 0.06, 0.3})
            traits.push_back({[region](const Ship &ship) {
                                  std::vector<int> classes;
                                  for (int offset = 0; offset < ship.length; ++offset)
                                      if (const int found = region(ship.cell(offset));
                                          classes.empty() || classes.back() != found)
                                          classes.push_back(found);
                                  return classes;
                              },
                              unusedWeight});
    const std::vector<std::function<int(const Ship &)>> manners{
        [](const Ship &s) { return s.length == 1 ? 2 : static_cast<int>(s.vertical); },
        [](const Ship &s) { return 2 * s.length + static_cast<int>(s.vertical); },
        [ring](const Ship &s) { return std::min(ring(s.start), ring(s.end())); },
        [ring](const Ship &s) { return std::max(ring(s.start), ring(s.end())); },
        [](const Ship &s) { return s.vertical ? rowStride + s.start.column : s.start.row; },
        [size](const Ship &s) {
            return Cell{3 * (s.start.column + s.end().column) / (2 * size),
                        3 * (s.start.row + s.end().row) / (2 * size)}
                .index();
        },
        [size](const Ship &s) { return 4 * s.length + 2 * (2 * s.start.column / size) + 2 * s.start.row / size; },
        [](const Ship &s) { return (2 * s.length + static_cast<int>(s.vertical)) * cellSlots + s.start.index(); },
    };
    for (const auto &manner : manners)
        traits.push_back({[manner](const Ship &ship) { return std::vector{manner(ship)}; }, 0});
    return traits;
}

/// Row n holds a weight for every berth, learnt without fleet n; the last row is learnt from all the fleets.
using Weights = std::vector<std::vector<double>>;

class Evidence {
public:
    Evidence(const Rules &rules, const std::vector<Fleet> &past)
    {
        for (int length = 1; length <= maxShipLength; ++length) {
            const auto inFleet = [&](const Fleet &fleet) {
                return std::ranges::count(fleet, length, &Ship::length) > 0;
            };
            if (std::ranges::count(rules.lengths, length) > 0 || std::ranges::any_of(past, inFleet))
                for (const Berth &berth : berthsFor(rules.size, length)) {
                    m_ships.push_back(berth.ship);
                    m_even.push_back(berth.cells.intersects(rules.land.cells) ? 0 : 1);
                }
            m_ends[length] = core::countOf(m_ships);
        }
        for (const Fleet &fleet : past) {
            std::vector<int> &chosen = m_chosen.emplace_back();
            for (const Ship &ship : fleet)
                chosen.push_back(static_cast<int>(std::ranges::find(m_ships, ship) - m_ships.begin()));
        }
    }

    Weights even() const { return {m_chosen.size() + 1, m_even}; }

    Weights weigh(const Trait &trait) const
    {
        constexpr int classCount = (2 * maxShipLength + 2) * cellSlots;
        std::vector<std::vector<int>> classes;
        std::vector<double> used(classCount);
        std::vector<double> expected(classCount);
        for (const Ship &ship : m_ships)
            classes.push_back(trait.classes(ship));
        const auto tally = [&](const std::vector<int> &chosen, double sign) {
            for (const int ship : chosen) {
                for (const int found : classes[ship])
                    used[found] += sign;
                const int length = m_ships[ship].length;
                if (trait.unusedWeight == 0)
                    for (int other = m_ends[length - 1]; other < m_ends[length]; ++other)
                        expected[classes[other].front()] += sign / (m_ends[length] - m_ends[length - 1]);
            }
        };
        for (const auto &chosen : m_chosen)
            tally(chosen, 1);
        Weights weights = even();
        for (std::size_t row = 0; row < weights.size(); ++row) {
            const std::vector<int> leftOut = row < m_chosen.size() ? m_chosen[row] : std::vector<int>{};
            tally(leftOut, -1);
            for (std::size_t ship = 0; ship < m_ships.size(); ++ship)
                for (const int found : classes[ship]) {
                    const double doubt = std::min(0.5, 0.01 + expected[found] / 8);
                    if (trait.unusedWeight == 0)
                        weights[row][ship] = (used[found] + doubt) / (expected[found] + doubt);
                    else if (used[found] == 0)
                        weights[row][ship] *= trait.unusedWeight;
                }
            tally(leftOut, 1);
        }
        return weights;
    }

    /// The log-likelihood of each fleet under the product of two weightings that were learnt without it.
    double fit(const Weights &one, const Weights &other) const
    {
        double sum = 0;
        for (std::size_t row = 0; row < m_chosen.size(); ++row) {
            std::array<double, maxShipLength + 1> totals{};
            for (std::size_t ship = 0; ship < m_ships.size(); ++ship)
                totals[m_ships[ship].length] += one[row][ship] * other[row][ship];
            for (const int ship : m_chosen[row])
                sum += std::log(one[row][ship] * other[row][ship] / totals[m_ships[ship].length]);
        }
        return sum;
    }

    std::vector<double> forLength(const Weights &weights, int length) const
    {
        return {weights.back().begin() + m_ends[length - 1], weights.back().begin() + m_ends[length]};
    }

private:
    Fleet m_ships;
    std::vector<double> m_even; ///< Nothing for a berth on land, as keeping off it is no habit.
    std::array<int, maxShipLength + 1> m_ends{};
    std::vector<std::vector<int>> m_chosen;
};

bool neverTouches(const Rules &rules, const std::vector<Fleet> &past)
{
    const auto liesApart = [&](const Fleet &fleet) {
        Rules apart{.size = rules.size, .lengths = {}, .apart = true};
        for (const Ship &ship : fleet)
            apart.lengths.push_back(ship.length);
        return !checkFleet(apart, fleet);
    };
    return past.size() >= 4 && std::ranges::all_of(past, liesApart);
}

} // namespace

CellMap expectedPlaces(const Rules &rules, const Habits &habits)
{
    const Density density{Field{Observation{rules}, habits}};
    CellMap chances{};
    for (const Cell cell : CellSet::board(rules.size).cells())
        chances[cell.index()] = density.chance(cell);
    return chances;
}

Habits learnHabits(const Rules &rules, std::vector<Fleet> past)
{
    constexpr double firstProof = 6;
    constexpr double furtherProof = 2;
    constexpr int mostTraits = 4;
    std::erase_if(past, [&](const Fleet &fleet) {
        return !std::ranges::all_of(fleet, [&](const Ship &ship) {
            return ship.isOn(rules.size) && !rules.land.cells.intersects(ship.cells());
        });
    });
    if (past.size() > rememberedFleets)
        past.erase(past.begin(), past.end() - rememberedFleets);
    Habits habits;
    habits.avoidsTouching = neverTouches(rules, past);
    if (past.size() < 2)
        return habits;

    const Evidence evidence(rules, past);
    std::vector<Weights> traits;
    for (const Trait &trait : traitsFor(rules.size))
        traits.push_back(evidence.weigh(trait));
    const Weights even = evidence.even();
    Weights belief = even;
    for (int round = 0; round < mostTraits; ++round) {
        double bestFit = evidence.fit(belief, even) + (round == 0 ? firstProof : furtherProof);
        const Weights *best = nullptr;
        for (const Weights &trait : traits)
            if (const double fit = evidence.fit(belief, trait); fit > bestFit + 1e-6) {
                bestFit = fit;
                best = &trait;
            }
        if (best == nullptr)
            break;
        for (std::size_t row = 0; row < belief.size(); ++row)
            std::ranges::transform(belief[row], (*best)[row], belief[row].begin(), std::multiplies());
        for (const int length : rules.lengths)
            habits.weights[length] = evidence.forLength(belief, length);
    }
    return habits;
}

} // namespace battleship
