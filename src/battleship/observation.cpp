#include "battleship/observation.h"

#include "core/count.h"

#include <algorithm>

namespace battleship {

Observation::Observation(Rules rules) : m_rules(std::move(rules)), m_unshot(m_rules.water()), m_afloat(m_rules.lengths)
{
}

int Observation::hitCount() const
{
    return core::countOf(m_shots) - m_misses.count();
}

bool Observation::accepts(const Shot &shot) const
{
    if (m_afloat.empty() || !m_unshot.contains(shot.cell))
        return false;
    if (shot.outcome == Outcome::Miss)
        return open().count() > (open().contains(shot.cell) ? 1 : 0);
    if (!open().contains(shot.cell))
        return false;
    if (shot.outcome == Outcome::Hit)
        return std::ranges::max(m_afloat) > 1 && open().count() > 1;
    if (!shot.wreck.isOn(m_rules.size) || !shot.wreck.covers(shot.cell)
        || std::ranges::count(m_afloat, shot.wreck.length) == 0)
        return false;
    CellSet struck = m_hits;
    struck.insert(shot.cell);
    const CellSet others = struck - shot.wreck.cells();
    return struck.includes(shot.wreck.cells()) && (m_afloat.size() > 1 || others.empty())
           && !(m_rules.apart && others.intersects(shot.wreck.surroundings(m_rules.size)));
}

void Observation::record(const Shot &shot)
{
    m_shots.push_back(shot);
    m_unshot.erase(shot.cell);
    (shot.outcome == Outcome::Miss ? m_misses : m_hits).insert(shot.cell);
    if (shot.outcome != Outcome::Sunk)
        return;
    m_hits = m_hits - shot.wreck.cells();
    m_wrecks.push_back(shot.wreck);
    m_afloat.erase(std::ranges::find(m_afloat, shot.wreck.length));
    if (m_rules.apart)
        m_besideWrecks |= shot.wreck.surroundings(m_rules.size);
}

Shot answerShot(const Fleet &fleet, const Observation &seen, Cell cell)
{
    const auto index = shipIndexAt(fleet, cell);
    if (!index)
        return {cell, Outcome::Miss, {}};
    const Ship &ship = fleet[*index];
    return (ship.cells() & seen.unshot()).count() == 1 ? Shot{cell, Outcome::Sunk, ship} : Shot{cell, Outcome::Hit, {}};
}

} // namespace battleship
