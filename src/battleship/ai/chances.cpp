#include "battleship/ai/chances.h"

#include "battleship/ai/density.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace battleship {
namespace {

/// Walks the tree of layouts: first a ship for each hit, then the unhit ships. It either takes every branch, or one
/// at random weighted by the number that it stands for, which estimates the same sums without bias.
class Layouts {
public:
    enum class Walk { Every, Sample, FindOne };

    Layouts(const Field &field, Walk walk, int effort, const std::atomic_bool &cancelled = false)
        : m_field(field), m_walk(walk), m_work(effort), m_options(maxShips + 1),
          m_starting(walk == Walk::Sample ? field.groups.size() : 0)
    {
        for (const ShipGroup &group : field.groups)
            m_left.push_back(group.count);
        for (std::size_t group = 0; group < m_starting.size(); ++group)
            for (const Candidate &candidate : field.groups[group].hidden) {
                const Ship &ship = candidate.berth->ship;
                m_starting[group][ship.vertical && ship.length > 1 ? 1 : 0][ship.start.index()] = candidate.berth;
                m_hiding |= candidate.berth->cells;
            }
        do
            total += place(0, m_field.hits, {}, 1);
        while (walk == Walk::Sample && m_work > 0 && !cancelled);
    }

    bool isComplete() const { return m_work > 0; }

    CellMap covered{};
    double total = 0;

private:
    struct Option {
        const Berth *berth;
        std::size_t group;
        double orders; ///< Corrects for the orders in which equal unhit ships are placed.
    };

    void collect(std::vector<Option> &options, const CellSet &unexplained, const CellSet &claimed)
    {
        options.clear();
        const bool explaining = !unexplained.empty();
        const Cell hit = explaining ? unexplained.first() : Cell{};
        for (std::size_t group = 0; group < m_left.size(); ++group) {
            if (m_left[group] == 0)
                continue;
            const auto &candidates = explaining ? m_field.groups[group].wounded : m_field.groups[group].hidden;
            const double orders = explaining ? 1.0 : 1.0 / m_left[group];
            m_work -= static_cast<int>(candidates.size()) + 8;
            for (const Candidate &candidate : candidates)
                if (!candidate.berth->cells.intersects(claimed)
                    && (!explaining || candidate.berth->cells.contains(hit)))
                    options.push_back({candidate.berth, group, orders});
            if (!explaining)
                return;
        }
    }

    double place(int depth, const CellSet &unexplained, const CellSet &claimed, double weight)
    {
        if (std::ranges::all_of(m_left, [](int ships) { return ships == 0; }))
            return unexplained.empty() ? weight : 0;
        if (m_walk == Walk::Sample && unexplained.empty())
            return scatterUnhit(claimed, weight);
        std::vector<Option> &options = m_options[depth];
        collect(options, unexplained, claimed);
        if (m_walk == Walk::Sample && !options.empty())
            return sample(depth, unexplained, claimed, weight);
        double sum = 0;
        for (const Option &option : options) {
            if (m_work <= 0 || (m_walk == Walk::FindOne && sum > 0))
                break;
            sum += take(option, depth, unexplained, claimed, weight);
        }
        return sum;
    }

    /// Most of the sampling on a crowded board, so it finds the free berths by shifting bit sets.
    double scatterUnhit(const CellSet &claimed, double weight)
    {
        constexpr int workPerShip = 12;
        std::array<const Berth *, maxShips> placed{};
        std::size_t count = 0;
        CellSet free = m_hiding - claimed;
        for (std::size_t group = 0; group < m_left.size(); ++group)
            for (int left = m_left[group]; left > 0; --left) {
                const int length = m_field.groups[group].length;
                std::array starts{free, length > 1 ? free : CellSet()};
                for (int offset = 1; offset < length; ++offset)
                    starts = {free & starts[0].before(1), free & starts[1].before(rowStride)};
                const int lying = starts[0].count();
                const int all = lying + starts[1].count();
                m_work -= workPerShip;
                if (all == 0)
                    return 0;
                const int drawn = static_cast<int>(m_random.unit() * all);
                const Berth *berth = drawn < lying ? m_starting[group][0][starts[0].nth(drawn).index()]
                                                   : m_starting[group][1][starts[1].nth(drawn - lying).index()];
                if (berth == nullptr)
                    return 0;
                placed.at(count++) = berth;
                free = free - berth->claim(m_field.apart);
                weight *= static_cast<double>(all) / left;
            }
        for (const Berth *berth : std::span(placed).first(count))
            addToCells(covered, berth->ship, weight);
        return weight;
    }

    /// Berths that explain more hits are drawn more often, since most layouts use them.
    double sample(int depth, const CellSet &unexplained, const CellSet &claimed, double weight)
    {
        const std::vector<Option> &options = m_options[depth];

        const auto appeal = [&](const Option &option) {
            return static_cast<double>(m_left[option.group] << (3 * (option.berth->cells & unexplained).count()));
        };
        double sum = 0;
        for (const Option &option : options)
            sum += appeal(option);
        double draw = m_random.unit() * sum;
        std::size_t chosen = 0;
        for (; chosen + 1 < options.size() && draw >= appeal(options[chosen]); ++chosen)
            draw -= appeal(options[chosen]);
        return take(options[chosen], depth, unexplained, claimed, weight * sum / appeal(options[chosen]));
    }

    double take(const Option &option, int depth, const CellSet &unexplained, const CellSet &claimed, double weight)
    {
        m_work -= 4;
        --m_left[option.group];
        const double ways = place(depth + 1, unexplained - option.berth->cells,
                                  claimed | option.berth->claim(m_field.apart), weight * option.orders);
        ++m_left[option.group];
        addToCells(covered, option.berth->ship, ways);
        return ways;
    }

    const Field &m_field;
    Walk m_walk;
    int m_work;
    std::vector<int> m_left;
    std::vector<std::vector<Option>> m_options;
    /// Each group's berths without a hit, by whether they stand upright and by their first cell.
    std::vector<std::array<std::array<const Berth *, cellSlots>, 2>> m_starting;
    CellSet m_hiding;
    core::Random m_random{0};
};

/// Where a position is its own mirror image, so are its chances, and averaging the two takes out much of the noise.
CellMap evenedOut(const CellMap &chances, const Observation &seen)
{
    const int last = seen.rules().size - 1;
    CellMap sum{};
    int images = 0;
    for (unsigned turn = 0; turn < 8; ++turn) {
        const auto imageOf = [&](Cell cell) {
            const Cell flipped{(turn & 1U) != 0 ? last - cell.column : cell.column,
                               (turn & 2U) != 0 ? last - cell.row : cell.row};
            return (turn & 4U) != 0 ? Cell{flipped.row, flipped.column} : flipped;
        };
        const auto isKept = [&](const CellSet &cells) {
            return std::ranges::all_of(cells.cells(), [&](Cell cell) { return cells.contains(imageOf(cell)); });
        };
        if (!isKept(seen.open()) || !isKept(seen.hits()))
            continue;
        ++images;
        for (const Cell cell : seen.open().cells())
            sum[cell.index()] += chances[imageOf(cell).index()];
    }
    for (double &chance : sum)
        chance /= images;
    return sum;
}

} // namespace

CellMap shipChances(const Observation &seen, const std::atomic_bool &cancelled, int effort)
{
    const Field field(seen);
    const auto sharesOf = [&](const Layouts &layouts) {
        CellMap chances{};
        for (const Cell cell : seen.open().cells())
            chances[cell.index()] = layouts.covered[cell.index()] / layouts.total;
        return chances;
    };
    if (field.groups.empty())
        return {};
    if (const Layouts all(field, Layouts::Walk::Every, effort / 8); all.isComplete() && all.total > 0)
        return sharesOf(all);
    if (const Layouts some(field, Layouts::Walk::Sample, effort, cancelled); some.total > 0)
        return evenedOut(sharesOf(some), seen);
    // A board so crowded that no sample fitted.
    const Density density(field);
    CellMap chances{};
    for (const Cell cell : seen.open().cells())
        chances[cell.index()] = density.chance(cell);
    return chances;
}

std::optional<double> countLayouts(const Observation &seen)
{
    const Field field(seen);
    const Layouts all(field, Layouts::Walk::Every, 200'000'000);
    return all.isComplete() ? std::optional(std::round(all.total)) : std::nullopt;
}

bool isContradictory(const Observation &seen)
{
    const Field field(seen);
    const auto hasNoRoom = [](const ShipGroup &group) { return group.hidden.empty() && group.wounded.empty(); };
    int afloat = 0;
    for (const int length : seen.lengthsAfloat())
        afloat += length;
    if (std::ranges::any_of(field.groups, hasNoRoom) || (field.possible() | field.hits).count() < afloat)
        return true;
    const Layouts first(field, Layouts::Walk::FindOne, 500'000);
    return first.isComplete() && first.total == 0;
}

} // namespace battleship
