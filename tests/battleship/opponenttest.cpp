#include "battleship/ai/chances.h"
#include "battleship/ai/habits.h"
#include "battleship/ai/player.h"
#include "battleship/game.h"
#include "battleship/placement.h"
#include "battleship/review.h"
#include "support/suites.h"

namespace tests::opponentsuite {

using namespace battleship;

/// Tries every berth for every ship, with nothing of the coach's own search.
double countByHand(const Observation &seen, Fleet &fleet, CellMap &covered)
{
    const Rules &rules = seen.rules();
    if (fleet.size() == rules.lengths.size()) {
        if (checkFleet(rules, fleet))
            return 0;
        Observation replay(rules);
        for (const Shot &shot : seen.shots()) {
            if (answerShot(fleet, replay, shot.cell) != shot)
                return 0;
            replay.record(shot);
        }
        for (const Cell cell : cellsOf(fleet).cells())
            ++covered.at(cell.index());
        return 1;
    }
    double layouts = 0;
    for (const Berth &berth : berthsFor(rules.size, rules.lengths[fleet.size()])) {
        fleet.push_back(berth.ship);
        layouts += countByHand(seen, fleet, covered);
        fleet.pop_back();
    }
    return layouts;
}

Game playedBy(Level level, std::uint64_t seed)
{
    const Rules rules{6, {3, 2, 2}};
    core::Random random(seed);
    const Fleet fleet = randomFleet(rules, random).value();
    Game game(rules);
    while (!game.winner())
        game.play(game.answer(
            fleet, chooseTargets(game.turn() == 0 ? level : Level::Cadet, game.seenBy(game.turn()), 1, seed)));
    return game;
}

class OpponentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theLevelsAreInOrder()
    {
        std::array<int, 4> shots{};
        for (std::uint64_t seed = 0; seed < 2500; ++seed) {
            core::Random random(seed);
            const Fleet fleet = randomFleet({}, random).value();
            for (int level = 0; level < 4; ++level)
                shots.at(level) += shotsToSink(Level(level), {}, fleet, seed);
        }
        QVERIFY(shots[0] > shots[1] && shots[1] > shots[2] && shots[2] > shots[3]);
    }

    void equalObservationsGiveEqualMovesThatTheRulesAllow()
    {
        for (const Rules &rules :
             {Rules::quick(5, 5), Rules::russian(), Rules::salvoes(), Rules{15, {6, 6, 4, 2, 1}, true, true, true}})
            for (const Level level : {Level::Mate, Level::Captain, Level::Admiral}) {
                const Fleet fleet = chooseFleet(level, rules, 3).value();
                QVERIFY(!checkFleet(rules, fleet));
                for (Game game(rules); !game.winner();) {
                    const Observation seen = game.seenBy(game.turn());
                    const std::vector<Cell> targets = chooseTargets(level, seen, game.shotsThisTurn(), 9);
                    QCOMPARE(targets, chooseTargets(level, Observation(seen), game.shotsThisTurn(), 9));
                    QVERIFY(std::ranges::all_of(targets, [&](Cell cell) { return seen.open().contains(cell); }));
                    QVERIFY(game.play(game.answer(fleet, targets)));
                }
            }
    }

    void theAdmiralAimsWhereAHabitPoints()
    {
        core::Random random(4);
        std::vector<Fleet> past;
        while (past.size() < 10)
            if (const Fleet fleet = randomFleet({}, random).value();
                std::ranges::all_of(fleet, [](const Ship &ship) { return ship.end().column < 4; }))
                past.push_back(fleet);
        const Habits habits = learnHabits({}, past);
        Observation seen;
        for (int shot = 0; shot < 8; ++shot) {
            const Cell cell = chooseTargets(Level::Admiral, seen, 1, 1, habits).front();
            QVERIFY(cell.column < 4);
            seen.record({cell, Outcome::Miss, {}});
        }
    }

    void hintsMatchABruteForceCount()
    {
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            const Rules rules{5, {3, 2, 2}, seed % 2 == 1};
            core::Random random(seed);
            const Fleet hidden = randomFleet(rules, random).value();
            Observation seen(rules);
            for (std::uint64_t shot = 0; shot < seed / 2; ++shot)
                seen.record(answerShot(hidden, seen, random.pick(seen.open().cells())));
            Fleet fleet;
            CellMap covered{};
            const double layouts = countByHand(seen, fleet, covered);
            const CellMap chances = shipChances(seen);
            for (const Cell cell : seen.unshot().cells())
                QVERIFY(std::abs(chances.at(cell.index()) - covered.at(cell.index()) / layouts) < 0.02);
        }
    }

    void aReviewTellsSkillFromLuck()
    {
        const std::atomic_bool never = false;
        const Review good = reviewGame(playedBy(Level::Captain, 2), 0, never);
        const Review poor = reviewGame(playedBy(Level::Cadet, 2), 0, never);
        QVERIFY(good.skill > poor.skill + 0.2);
        QCOMPARE(poor.weakest.size(), 3);
        double luck = 0;
        for (const ShotReview &shot : poor.shots) {
            const ShotReview &worst = poor.shots.at(poor.weakest[0]);
            QVERIFY(shot.bestChance() - shot.chance() <= worst.bestChance() - worst.chance());
            luck += (shot.shot.outcome == Outcome::Miss ? 0 : 1) - shot.chance();
        }
        QVERIFY(std::abs(poor.luck - luck) < 1e-9);
    }
};

const Suite suite("opponent", [] { return new OpponentTest; });

} // namespace tests::opponentsuite

#include "opponenttest.moc"
