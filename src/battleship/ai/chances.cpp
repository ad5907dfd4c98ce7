#include "battleship/ai/chances.h"

#include "battleship/ai/density.h"

#include <algorithm>
#include <cmath>

namespace battleship {
namespace {

/// Walks the tree of layouts: first a ship for each hit, then the unhit ships. It either takes every branch, or one
/// at random weighted by the number that it stands for, which estimates the same sums without bias.
class Layouts {
public:
    enum class Walk { Every, Sample, FindOne };

    Layouts(const Field &field, Walk walk, int effort, const std::atomic_bool &cancelled = false)
        : m_field(field), m_walk(walk), m_work(effort), m_options(maxShips + 1)
    {
        for (const ShipGroup &group : field.groups)
            m_left.push_back(group.count);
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

    /// Berths that explain more hits are drawn more often, since most layouts use them.
    double sample(int depth, const CellSet &unexplained, const CellSet &claimed, double weight)
    {
        const std::vector<Option> &options = m_options[depth];
        if (unexplained.empty())
            return take(m_random.pick(options), depth, unexplained, claimed,
                        weight * static_cast<double>(options.size()));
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
    core::Random m_random{0};
};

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
        return sharesOf(some);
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
