#include "battleship/placement.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace battleship {
namespace {

constexpr int redraws = 200'000;
constexpr int searchRestarts = 240;
constexpr int stepsPerSearch = 4'000;

std::optional<Fleet> redrawnFleet(const Rules &rules, core::Random &random)
{
    std::vector<const std::vector<Berth> *> choices;
    choices.reserve(rules.lengths.size());
    for (const int length : rules.lengths)
        choices.push_back(&berthsFor(rules.size, length));
    Fleet fleet;
    for (int attempt = 0; attempt < redraws; ++attempt) {
        fleet.clear();
        CellSet claimed = rules.land.cells;
        for (const auto *berths : choices) {
            const Berth &berth = random.pick(*berths);
            if (claimed.intersects(berth.cells))
                break;
            claimed |= berth.claim(rules.apart);
            fleet.push_back(berth.ship);
        }
        if (fleet.size() == choices.size())
            return fleet;
    }
    return std::nullopt;
}

/// Fills the board in reading order, so that no gap is left by accident. Ships that lie apart are packed as
/// rectangles with a margin below and to the right, on a board one cell larger.
class Packer {
public:
    Packer(const Rules &rules, core::Random &random)
        : m_margin(rules.apart ? 1 : 0), m_side(rules.size + m_margin), m_land(rules.land.cells), m_random(random)
    {
        m_spare = m_side * m_side;
        for (const int length : rules.lengths) {
            ++m_left[length];
            m_spare -= (length + m_margin) * (1 + m_margin);
        }
        m_ships = rules.lengths.size();
    }

    std::optional<Fleet> pack(double gapChance)
    {
        m_steps = stepsPerSearch;
        m_gapChance = gapChance;
        m_fleet.clear();
        return m_spare >= 0 && fill(CellSet::board(m_side), m_spare) ? std::optional(m_fleet) : std::nullopt;
    }

private:
    std::optional<CellSet> footprint(const Ship &ship) const
    {
        const Cell last{ship.end().column + m_margin, ship.end().row + m_margin};
        if (!last.isOn(m_side) || m_land.intersects(ship.cells()))
            return std::nullopt;
        CellSet cells;
        for (int row = ship.start.row; row <= last.row; ++row)
            for (int column = ship.start.column; column <= last.column; ++column)
                cells.insert({column, row});
        return cells;
    }

    bool fill(const CellSet &open, int spare)
    {
        if (m_fleet.size() == m_ships)
            return true;
        if (open.empty() || --m_steps < 0)
            return false;
        const Cell corner = open.first();
        CellSet skipped = open;
        skipped.erase(corner);
        const bool gapFirst = m_random.unit() < m_gapChance;
        if (gapFirst && spare > 0 && fill(skipped, spare - 1))
            return true;
        for (const Ship &ship : shipsAt(corner)) {
            const auto cells = footprint(ship);
            if (!cells || !open.includes(*cells))
                continue;
            --m_left[ship.length];
            m_fleet.push_back(ship);
            if (fill(open - *cells, spare))
                return true;
            m_fleet.pop_back();
            ++m_left[ship.length];
        }
        return !gapFirst && spare > 0 && fill(skipped, spare - 1);
    }

    /// Long ships tend to come first, as they are the hard ones to fit late.
    Fleet shipsAt(Cell corner)
    {
        Fleet ships;
        for (int length = maxShipLength; length >= 1; --length) {
            if (m_left[length] == 0)
                continue;
            const bool vertical = m_random.below(2) == 0;
            ships.push_back({corner, length, vertical && length > 1});
            if (length > 1)
                ships.push_back({corner, length, !vertical});
        }
        if (m_random.below(2) == 0)
            m_random.shuffle(ships);
        return ships;
    }

    int m_margin;
    int m_side;
    CellSet m_land;
    core::Random &m_random;
    std::array<int, maxShipLength + 1> m_left{};
    std::size_t m_ships = 0;
    int m_spare = 0;
    int m_steps = 0;
    double m_gapChance = 0;
    Fleet m_fleet;
};

/// Puts a packed fleet in the rules' order. On open sea it is mirrored at random, since packing favours the top left.
Fleet scrambled(const Rules &rules, Fleet packed, core::Random &random)
{
    const std::size_t symmetry = rules.land.cells.empty() ? random.below(8) : 0;
    const auto moved = [&](Cell cell) {
        if ((symmetry & 1U) != 0)
            cell.column = rules.size - 1 - cell.column;
        if ((symmetry & 2U) != 0)
            cell.row = rules.size - 1 - cell.row;
        return (symmetry & 4U) != 0 ? Cell{cell.row, cell.column} : cell;
    };
    Fleet fleet;
    for (const int length : rules.lengths) {
        const auto ship = std::ranges::find(packed, length, &Ship::length);
        fleet.push_back(Ship::between(moved(ship->start), moved(ship->end())).value_or(*ship));
        packed.erase(ship);
    }
    return fleet;
}

std::optional<Fleet> searchedFleet(const Rules &rules, core::Random &random)
{
    Packer packer(rules, random);
    for (int restart = 0; restart < searchRestarts; ++restart)
        if (const auto fleet = packer.pack(0.5 / (1 + restart)))
            return fleet;
    return std::nullopt;
}

} // namespace

const std::vector<Berth> &berthsFor(int size, int length)
{
    struct Table {
        std::once_flag filled;
        std::vector<Berth> berths;
    };
    static std::array<std::array<Table, maxShipLength + 1>, maxBoardSize + 1> tables;
    Table &table = tables.at(size).at(length);
    std::call_once(table.filled, [&] {
        for (const Cell start : CellSet::board(size).cells())
            for (const bool vertical : {false, true})
                if (const Ship ship{start, length, vertical}; ship.isOn(size) && (length > 1 || !vertical))
                    table.berths.push_back({ship, ship.cells(), ship.surroundings(size)});
    });
    return table.berths;
}

std::optional<Fleet> provenFleet(const Rules &rules)
{
    core::Random fixed(0);
    return rules.isWithinLimits() ? searchedFleet(rules, fixed) : std::nullopt;
}

std::optional<Fleet> randomFleet(const Rules &rules, core::Random &random)
{
    if (!rules.isWithinLimits() || std::ranges::max(rules.lengths) > rules.size)
        return std::nullopt;
    if (auto fleet = redrawnFleet(rules, random))
        return fleet;
    auto packed = searchedFleet(rules, random);
    if (!packed)
        packed = provenFleet(rules);
    return packed ? std::optional(scrambled(rules, *packed, random)) : std::nullopt;
}

} // namespace battleship
