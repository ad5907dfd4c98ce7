#pragma once

#include "battleship/land.h"
#include "core/names.h"

#include <array>
#include <vector>

namespace battleship {

constexpr int minBoardSize = 3;
constexpr int maxShips = 20;
constexpr int maxShipLength = 6;

enum class RuleSet { Quick, Classic, Russian, Salvo, Custom, Short, Map };

constexpr const char *nameOf(RuleSet value)
{
    switch (value) {
    case RuleSet::Quick: return "quick";
    case RuleSet::Classic: return "classic";
    case RuleSet::Russian: return "russian";
    case RuleSet::Salvo: return "salvo";
    case RuleSet::Custom: return "custom";
    case RuleSet::Short: return "short";
    case RuleSet::Map: return "map";
    }
    return nullptr;
}

/// Every way of playing is a value of this type. The default is Classic.
struct Rules {
    int size = 10;
    std::vector<int> lengths{5, 4, 3, 3, 2};
    bool apart = false;      ///< Ships may not touch, even at a corner.
    bool shootAgain = false; ///< A hit keeps the turn.
    bool salvo = false;      ///< A turn has one shot for each of the shooter's ships afloat.
    Land land = {};

    static Rules quick(int size, int ships);
    static Rules shortGame();
    static Rules russian();
    static Rules salvoes();

    /// The usual sets, from the shortest game on.
    static std::vector<Rules> named();

    /// The same for a side with another fleet.
    Rules withFleet(std::vector<int> others) const;
    /// The cells where a ship can lie.
    CellSet water() const { return CellSet::board(size) - land.cells; }
    /// The named rule set with these values, else Custom. Any game with land is Map.
    RuleSet ruleSet() const;
    /// Whether the numbers are within the limits. The fleet may still be too crowded to place.
    bool isWithinLimits() const;
    bool operator==(const Rules &) const = default;
};

/// A rule that is on or off, and off by default. Saves, offers and the dialog of own rules follow from its row.
struct RuleSwitch {
    const char *name;
    bool Rules::*isOn;
};

inline constexpr std::array ruleSwitches{RuleSwitch{"apart", &Rules::apart},
                                         RuleSwitch{"shootAgain", &Rules::shootAgain},
                                         RuleSwitch{"salvo", &Rules::salvo}};

} // namespace battleship
