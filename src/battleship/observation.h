#pragma once

#include "battleship/fleet.h"

namespace battleship {

enum class Outcome { Miss, Hit, Sunk };

constexpr const char *nameOf(Outcome value)
{
    switch (value) {
    case Outcome::Miss: return "miss";
    case Outcome::Hit: return "hit";
    case Outcome::Sunk: return "sunk";
    }
    return nullptr;
}

struct Shot {
    Cell cell;
    Outcome outcome = Outcome::Miss;
    Ship wreck; ///< Only of a shot that sank a ship.

    bool operator==(const Shot &) const = default;
};

/// All that a shooter knows of the other side's waters. It has no way to reach the hidden fleet.
class Observation {
public:
    explicit Observation(Rules rules = {});

    const Rules &rules() const { return m_rules; }
    const std::vector<Shot> &shots() const { return m_shots; }
    const CellSet &misses() const { return m_misses; }
    /// Hits on ships that are still afloat.
    const CellSet &hits() const { return m_hits; }
    const Fleet &wrecks() const { return m_wrecks; }
    const std::vector<int> &lengthsAfloat() const { return m_afloat; }
    /// Land is not among them.
    const CellSet &unshot() const { return m_unshot; }
    /// Unshot cells that are water because they touch a wreck and ships lie apart.
    CellSet cleared() const { return m_unshot & m_besideWrecks; }
    /// Cells still worth a shot.
    CellSet open() const { return m_unshot - m_besideWrecks; }
    int hitCount() const;

    /// Whether this report agrees with earlier ones, as far as can be told without a search.
    bool accepts(const Shot &shot) const;
    void record(const Shot &shot);

private:
    Rules m_rules;
    std::vector<Shot> m_shots;
    CellSet m_unshot;
    CellSet m_misses;
    CellSet m_hits;
    CellSet m_besideWrecks;
    Fleet m_wrecks;
    std::vector<int> m_afloat;
};

/// The defender's truthful report of a shot.
Shot answerShot(const Fleet &fleet, const Observation &seen, Cell cell);

} // namespace battleship
