#include "battleship/ai/chances.h"
#include "battleship/placement.h"
#include "battleship/voyage.h"
#include "bench/bench.h"

namespace bench {
namespace {

using namespace battleship;

/// `player` stands in for a person, who places at random.
Passage sail(const Stage &stage, Level player, std::uint64_t seed)
{
    core::Random random(seed);
    Game game(stage.rules, stage.starter, stage.rivalLengths);
    const std::array fleets{*randomFleet(stage.rules, random), *chooseFleet(stage.level, game.rules(1), random.next())};
    const std::array aims{random.next(), random.next()};
    for (int side = game.turn(); !game.winner(); side = game.turn())
        game.play(game.answer(fleets.at(1 - side), chooseTargets(side == 0 ? player : stage.level, game.seenBy(side),
                                                                 game.shotsThisTurn(), aims.at(side))));
    return {game.winner() == 0, 0, coach(game, 0)};
}

} // namespace

void puzzles()
{
    constexpr int count = 1000;
    for (const int size : puzzle::sizes)
        for (const puzzle::Grade grade : core::valuesOf<puzzle::Grade>()) {
            Sample times;
            std::size_t givens = 0;
            for (std::uint64_t seed = 0; seed < count; ++seed)
                givens += times.time([&] { return puzzle::generate({size, grade, seed}); }).clues.givens.size();
            report(QStringLiteral("Puzzle %1×%1, %2").arg(size).arg(nameOf(grade)),
                   QStringLiteral("median %1, 99th percentile %2, %3 cells given")
                       .arg(number(times.percentile(0.5), 2, "ms"), number(times.percentile(0.99), 1, "ms"),
                            number(static_cast<double>(givens) / count, 1)));
        }
}

void crowdedOdds()
{
    for (const std::vector<int> &lengths : {std::vector{6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1},
                                            std::vector(20, 3), std::vector(20, 4)}) {
        // One miss, so that no symmetry helps.
        battleship::Observation seen({15, lengths, true});
        seen.record({{1, 0}, Outcome::Miss, {}});
        Sample time;
        const CellMap chances = time.time([&] { return shipChances(seen); });
        const CellMap better = shipChances(seen, false, 300'000'000);
        double worst = 0;
        for (const Cell cell : seen.open().cells())
            worst = std::max(worst, std::abs(chances[cell.index()] - better[cell.index()]));
        report(QStringLiteral("Odds for 20 ships apart on 15×15, %1 cells")
                   .arg(std::accumulate(lengths.begin(), lengths.end(), 0)),
               QStringLiteral("%1, at most %2 from a ten times longer run")
                   .arg(number(time.mean(), 0, "ms"), number(100 * worst, 1, "points")));
    }
}

void voyage()
{
    constexpr int games = 1000;
    for (int number = 1; number <= stageCount; ++number) {
        const Stage &stage = stageNumbered(number);
        QStringList rates;
        for (const Level player :
             stage.puzzle ? std::vector<Level>() : std::vector{Level::Cadet, Level::Mate, Level::Captain}) {
            double wins = 0;
            double stars = 0;
            for (int seed = 0; seed < games; ++seed) {
                const Passage passage = sail(stage, player, seed);
                wins += passage.isWon ? 1 : 0;
                stars += passage.starsIn(stage);
            }
            rates << QStringLiteral("%1 %2 (%3)")
                         .arg(nameOf(player), bench::number(100 * wins / games, 0, "%"),
                              bench::number(stars / games, 1, "stars"));
        }
        if (!rates.isEmpty())
            report(QStringLiteral("Stage %1, won by a player like the").arg(number), rates.join(u", "));
    }
}

} // namespace bench
