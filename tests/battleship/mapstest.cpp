#include "battleship/maps.h"
#include "battleship/ai/chances.h"
#include "battleship/ai/habits.h"
#include "battleship/placement.h"
#include "battleship/race.h"
#include "battleship/review.h"
#include "core/names.h"
#include "play/battleship/battlerecord.h"
#include "play/gametype.h"
#include "support/suites.h"
#include "validation/input.h"

namespace tests::mapssuite {

using namespace battleship;

/// Each letter is a turn: the first side's in capitals, with H for a hit and M for a miss.
Game gameOf(const QString &turns)
{
    Game game({6, {3}});
    const Fleet fleet{{{0, 0}, 3}};
    for (const QChar turn : turns) {
        const Observation &seen = game.seenBy(turn.isUpper() ? 0 : 1);
        const Cell cell = turn.toLower() == u'h' ? seen.unshot().first() : (seen.unshot() - cellsOf(fleet)).first();
        game.play(game.answer(fleet, {cell}));
    }
    return game;
}

class MapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noRivalPlacesOrFiresOnLand()
    {
        for (const Map map : allMaps)
            for (const Level level : core::valuesOf<Level>()) {
                const Rules rules = rulesOn(map);
                const Fleet fleet = chooseFleet(level, rules, 7).value();
                QVERIFY(!rules.land.cells.empty() && !cellsOf(fleet).intersects(rules.land.cells));
                for (Observation seen(rules); !seen.lengthsAfloat().empty();) {
                    const Cell cell = chooseTargets(level, seen, 1, 3).front();
                    QVERIFY(!rules.land.cells.contains(cell));
                    seen.record(answerShot(fleet, seen, cell));
                }
            }
    }

    void aCrowdedFleetIsPackedAroundTheLand()
    {
        Rules rules = rulesOn(Map::Harbour).withFleet({4, 4, 4, 4, 3, 3, 3, 3});
        core::Random random(1);
        for (int attempt = 0; attempt < 3; ++attempt)
            QCOMPARE(checkFleet(rules, randomFleet(rules, random).value()), std::nullopt);
        rules.lengths.push_back(2);
        QVERIFY(!provenFleet(rules));
        QCOMPARE(checkFleet(rules.withFleet({2}), {{{1, 0}, 2}}), FleetError::OnLand);
    }

    void theOddsAndTheCoachKnowTheLand()
    {
        // Two berths are left, and none covers the top left corner.
        const Rules rules{.size = 3, .lengths = {3}, .land = Land::drawn(Terrain::Rocks, {".#.", "#..", "..."})};
        const Observation seen(rules);
        QCOMPARE(countLayouts(seen), 2);
        QCOMPARE(shipChances(seen)[Cell({2, 2}).index()], 1.0);
        QCOMPARE(shipChances(seen)[Cell({1, 0}).index()], 0.0);
        QCOMPARE(criticise(seen, {0, 0}, {{{0, 0}, Outcome::Miss, {}}})->fault, Fault::NoRoom);
        QVERIFY(!Game(rules).allows({{1, 0}}));
        QCOMPARE(validation::target({1, 0}, seen).error().problem, validation::Problem::CellIsLand);
    }

    void keepingOffTheLandIsNoHabit()
    {
        const Rules rules = rulesOn(Map::Narrows);
        core::Random random(5);
        std::vector<Fleet> past(rememberedFleets);
        std::ranges::generate(past, [&] { return randomFleet(rules, random).value(); });
        QVERIFY(std::ranges::all_of(learnHabits(rules, past).weights, &std::vector<double>::empty));
    }

    void aMapIsSavedAndOfferedOnlyToGuestsWhoKnowIt()
    {
        const QJsonObject setup = play::BattleshipSetup{rulesOn(Map::KrakenDeep)}.toJson();
        QVERIFY(play::BattleshipSetup::from(setup)->rules == rulesOn(Map::KrakenDeep));
        QVERIFY(play::isUnderstood(setup, play::knownRules()));
        QVERIFY(!play::isUnderstood(setup, {}));
        QVERIFY(play::isUnderstood(play::BattleshipSetup().toJson(), {}));
        QJsonObject shrunk = setup;
        shrunk["size"] = 6;
        QVERIFY(!play::BattleshipSetup::from(shrunk));
    }

    void theTurningPointIsWhereTheWinnerWentAheadForGood()
    {
        const Race comeback = raceOf(gameOf("MhMhHmHmH"));
        QCOMPARE(comeback.turningPoint, 4);
        QCOMPARE(comeback.margin, 1);
        QCOMPARE(comeback.progress[1], std::vector({0.0, 1.0 / 3, 2.0 / 3, 2.0 / 3, 2.0 / 3}));
        QCOMPARE(raceOf(gameOf("HhHhH")).turningPoint, std::nullopt);
        QCOMPARE(raceOf(gameOf("HmMhMhMh")).turningPoint, 2);
    }

    void luckIsEvenOnlyIfBothHadTheSame()
    {
        const auto luckier = [](double mine, double theirs) {
            return luckierOf({Review{{}, {}, 1, mine}, Review{{}, {}, 1, theirs}});
        };
        QCOMPARE(luckier(0.3, 5), 1);
        QCOMPARE(luckier(0, -3), 0);
        QCOMPARE(luckier(4, 4.6), std::nullopt);
    }
};

const Suite suite("maps", [] { return new MapsTest; });

} // namespace tests::mapssuite

#include "mapstest.moc"
