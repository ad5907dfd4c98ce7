#include "battleship/race.h"

#include "core/count.h"

#include <numeric>

namespace battleship {

Race raceOf(const Game &game)
{
    const auto cellsToHit = [&](int side) {
        const std::vector<int> &lengths = game.rules(1 - side).lengths;
        return std::accumulate(lengths.begin(), lengths.end(), 0);
    };
    const int winner = game.winner().value_or(0);
    Race race{{{{0}, {0}}}, {}, cellsToHit(1 - winner) - game.seenBy(1 - winner).hitCount()};
    std::array<int, 2> hits{};
    bool isBehind = false;
    for (const auto &[side, shots] : game.volleys())
        for (const Shot &shot : shots) {
            hits.at(side) += shot.outcome == Outcome::Miss ? 0 : 1;
            race.progress.at(side).push_back(static_cast<double>(hits.at(side)) / cellsToHit(side));
            const int lead = hits.at(winner) * cellsToHit(1 - winner) - hits.at(1 - winner) * cellsToHit(winner);
            if (lead > 0 && isBehind && !game.wasResigned())
                race.turningPoint = core::countOf(race.progress.at(winner)) - 2;
            isBehind = lead == 0 ? isBehind : lead < 0;
        }
    return race;
}

} // namespace battleship
