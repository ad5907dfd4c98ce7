#include "battleship/rules.h"

#include "battleship/cell.h"
#include "core/count.h"

#include <algorithm>

namespace battleship {

Rules Rules::quick(int size, int ships)
{
    return {.size = size, .lengths = std::vector<int>(ships, 1)};
}

Rules Rules::shortGame()
{
    return {.size = 7, .lengths = {3, 2, 2}};
}

Rules Rules::russian()
{
    return {.lengths = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .apart = true, .shootAgain = true};
}

Rules Rules::salvoes()
{
    return {.salvo = true};
}

std::vector<Rules> Rules::named()
{
    return {quick(3, 3), quick(5, 5), quick(7, 7), shortGame(), {}, russian(), salvoes()};
}

Rules Rules::withFleet(std::vector<int> others) const
{
    Rules rules = *this;
    rules.lengths = std::move(others);
    return rules;
}

RuleSet Rules::ruleSet() const
{
    if (!land.cells.empty())
        return RuleSet::Map;
    const auto isQuickNumber = [](int number) { return number == 3 || number == 5 || number == 7; };
    const int ships = core::countOf(lengths);
    if (isQuickNumber(size) && isQuickNumber(ships) && *this == quick(size, ships))
        return RuleSet::Quick;
    if (*this == Rules{})
        return RuleSet::Classic;
    if (*this == shortGame())
        return RuleSet::Short;
    if (*this == russian())
        return RuleSet::Russian;
    return *this == salvoes() ? RuleSet::Salvo : RuleSet::Custom;
}

bool Rules::isWithinLimits() const
{

    return size >= minBoardSize && size <= maxBoardSize && CellSet::board(size).includes(land.cells) && !lengths.empty()
           && lengths.size() <= maxShips
           && std::ranges::all_of(lengths, [](int length) { return length >= 1 && length <= maxShipLength; });
}

} // namespace battleship
