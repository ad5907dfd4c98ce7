#include "battleship/ai/density.h"

namespace battleship {
namespace {

/// Goes through the ways in which ships can account for every hit.
class Explanations {
public:
    explicit Explanations(const Field &field) : used(field.groups.size()), m_field(field)
    {
        for (const ShipGroup &group : field.groups)
            m_left.push_back(group.count);
    }

    /// False if there are too many to list, or none.
    bool list()
    {
        total = extend(m_field.hits, {}, 1);
        return m_work > 0 && total > 0;
    }

    CellMap covered{};
    std::vector<double> used;
    double total = 0;

private:
    double roomForTheRest(const CellSet &claimed)
    {
        double ways = 1;
        for (std::size_t index = 0; index < m_left.size(); ++index) {
            if (m_left[index] == 0)
                continue;
            double room = 0;
            for (const Candidate &candidate : m_field.groups[index].hidden)
                if (!candidate.berth->cells.intersects(claimed))
                    room += candidate.weight;
            m_work -= static_cast<int>(m_field.groups[index].hidden.size());
            for (int ship = 0; ship < m_left[index]; ++ship)
                ways *= room;
        }
        return ways;
    }

    double extend(const CellSet &unexplained, const CellSet &claimed, double weight)
    {
        if (unexplained.empty())
            return weight * roomForTheRest(claimed);
        const Cell hit = unexplained.first();
        double sum = 0;
        for (std::size_t index = 0; index < m_left.size() && m_work > 0; ++index) {
            const int ships = m_left[index];
            if (ships == 0)
                continue;
            --m_left[index];
            for (const auto &[berth, liking] : m_field.groups[index].wounded) {
                --m_work;
                if (!berth->cells.contains(hit) || berth->cells.intersects(claimed))
                    continue;
                const double ways =
                    extend(unexplained - berth->cells, claimed | berth->claim(m_field.apart), weight * liking * ships);
                addToCells(covered, berth->ship, ways);
                used[index] += ways;
                sum += ways;
            }
            ++m_left[index];
        }
        return sum;
    }

    const Field &m_field;
    std::vector<int> m_left;
    int m_work = 400'000;
};

/// For many hits at once: each is explained alone, and berths through several hits count for more.
CellMap hitByHit(const Field &field)
{
    CellMap covered{};
    for (const Cell hit : field.hits.cells()) {
        CellMap own{};
        for (const ShipGroup &group : field.groups)
            for (const auto &[berth, liking] : group.wounded)
                if (berth->cells.contains(hit)) {
                    const int struck = (berth->cells & field.hits).count();
                    addToCells(own, berth->ship, liking * group.count * static_cast<double>(1U << (3 * struck)));
                }
        if (const double total = own[hit.index()]; total > 0)
            for (int index = 0; index < cellSlots; ++index)
                covered[index] = std::max(covered[index], own[index] / total);
    }
    return covered;
}

} // namespace

Density::Density(const Field &field)
{
    for (const ShipGroup &group : field.groups) {
        CellMap &map = hidden.emplace_back();
        for (const Candidate &candidate : group.hidden)
            addToCells(map, candidate.berth->ship, candidate.weight / group.hiddenWeight);
        hiddenShips.push_back(group.count);
    }
    if (field.hits.empty())
        return;
    Explanations explanations(field);
    if (!explanations.list()) {
        wounded = hitByHit(field);
        return;
    }
    for (int index = 0; index < cellSlots; ++index)
        wounded[index] = explanations.covered[index] / explanations.total;
    for (std::size_t group = 0; group < hiddenShips.size(); ++group)
        hiddenShips[group] = std::max(0.0, hiddenShips[group] - explanations.used[group] / explanations.total);
}

double Density::chance(Cell cell) const
{
    double ships = 0;
    for (std::size_t group = 0; group < hidden.size(); ++group)
        ships += hiddenShips[group] * hidden[group][cell.index()];
    const double known = wounded[cell.index()];
    return known + (1 - known) * ships / (1 + ships);
}

} // namespace battleship
