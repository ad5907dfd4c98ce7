#include "wordships/dealing.h"

#include <cmath>

namespace wordships {
namespace {

bool scatter(Waters &waters, core::Random &random)
{
    battleship::CellSet claimed;
    for (WordShip &ship : waters.ships) {
        const auto along = static_cast<int>(random.below(waters.size - ship.place.length + 1));
        const auto across = static_cast<int>(random.below(waters.size));
        ship.place.vertical = random.below(2) == 0;
        ship.place.start = ship.place.vertical ? battleship::Cell{across, along} : battleship::Cell{along, across};
        if (claimed.intersects(ship.place.cells()))
            return false;
        claimed |= ship.place.surroundings(waters.size);
    }
    return true;
}

} // namespace

std::vector<const words::Entry *> byNeed(std::vector<const words::Entry *> entries, const spelling::Notebook &notebook,
                                         spelling::Day today, core::Random &random)
{
    random.shuffle(entries);
    const auto needOf = [&](const words::Entry *entry) {
        const auto met = notebook.find(entry->word);
        if (met == notebook.end())
            return std::pair(2, spelling::Progress().hardness());
        return std::pair(met->standing() == spelling::Standing::Missed ? 4
                         : met->isMastered()                           ? (met->isDue(today) ? 1 : 0)
                                                                       : 3,
                         met->hardness());
    };
    std::ranges::stable_sort(entries, std::greater(), needOf);
    return entries;
}

std::vector<const words::Entry *> apartFrom(const std::vector<const words::Entry *> &entries,
                                            const std::vector<const words::Entry *> &others, std::size_t count)
{
    std::vector<const words::Entry *> chosen;
    for (auto entry = entries.begin(); entry != entries.end() && chosen.size() < count; ++entry) {
        const auto givesAway = [&word = (*entry)->word](const words::Entry *other) {
            const auto holds = [](const QString &longer, const QString &shorter) {
                return longer.contains(shorter, Qt::CaseInsensitive)
                       && (shorter.size() > 2 || longer.size() == shorter.size());
            };
            return holds(word, other->word) || holds(other->word, word);
        };
        if (std::ranges::none_of(others, givesAway))
            chosen.push_back(*entry);
    }
    return chosen;
}

Waters layOut(std::vector<WordShip> ships, const QString &language, core::Random &random)
{
    constexpr double shareCovered = 0.38;
    constexpr int triesAtEachSize = 4000;
    int cells = 0;
    int longest = 5;
    for (WordShip &ship : ships) {
        ship.place.length = static_cast<int>(tilesOf(ship.spelling()).size());
        cells += ship.place.length;
        longest = std::max(longest, ship.place.length);
    }
    Waters waters{
        std::clamp(static_cast<int>(std::lround(std::sqrt(cells / shareCovered))), longest, battleship::maxBoardSize),
        language, std::move(ships)};
    for (int tries = 1; !scatter(waters, random); ++tries)
        waters.size += tries % triesAtEachSize == 0 && waters.size < battleship::maxBoardSize ? 1 : 0;
    return waters;
}

} // namespace wordships
