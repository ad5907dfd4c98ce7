#include "battleship/ai/chances.h"
#include "battleship/ai/player.h"
#include "battleship/game.h"
#include "battleship/placement.h"
#include "support/suites.h"
#include "validation/notation.h"

#include <map>

namespace tests::rulessuite {

using namespace battleship;

Fleet fleetOf(const char *notation)
{
    return validation::fleetFrom(notation).value();
}

class RulesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fleetsAreChecked_data()
    {
        QTest::addColumn<QByteArray>("fleet");
        QTest::addColumn<bool>("apart");
        QTest::addColumn<int>("error");
        QTest::newRow("side by side") << QByteArray("A1-C1 A2-B2") << false << -1;
        QTest::newRow("clear") << QByteArray("A1-C1 A3-B3") << true << -1;
        QTest::newRow("corner") << QByteArray("A1-C1 D2-D3") << true << int(FleetError::Touching);
        QTest::newRow("crossed") << QByteArray("A1-C1 B1-B2") << false << int(FleetError::Overlap);
        QTest::newRow("over the edge") << QByteArray("D1-F1 A3-B3") << false << int(FleetError::OffBoard);
        QTest::newRow("one short") << QByteArray("A1-C1") << false << int(FleetError::WrongShips);
        QTest::newRow("wrong length") << QByteArray("A1-C1 A3-C3") << false << int(FleetError::WrongShips);
    }

    void fleetsAreChecked()
    {
        QFETCH(QByteArray, fleet);
        QFETCH(bool, apart);
        const auto found = checkFleet({5, {3, 2}, apart}, fleetOf(fleet));
        QTEST(found ? int(*found) : -1, "error");
    }

    void layoutsAreCounted()
    {
        QCOMPARE(countLayouts(Observation(Rules::quick(3, 3))), 84.0);
        QCOMPARE(countLayouts(Observation({3, {2}})), 12.0);
        // Pairs of the 12 dominoes, less the 22 pairs that share a cell.
        QCOMPARE(countLayouts(Observation({3, {2, 2}})), 44.0);
        QCOMPARE(countLayouts(Observation({3, {1, 1}, true})), 16.0);
        QCOMPARE(countLayouts(Observation({3, {3, 3}, true})), 2.0);
    }

    void fleetsAreDrawnUniformly()
    {
        // Placing ship by ship would give this a chi-squared of several hundred.
        constexpr int layouts = 36;
        constexpr int each = 1000;
        const Rules rules{3, {3, 2}};
        core::Random random(1);
        std::map<QString, int> counts;
        for (int draw = 0; draw < layouts * each; ++draw)
            ++counts[validation::notationOf(randomFleet(rules, random).value())];
        QCOMPARE(counts.size(), layouts);
        double chiSquared = 0;
        for (const auto &[fleet, count] : counts)
            chiSquared += (count - each) * (count - each) / double(each);
        QVERIFY2(chiSquared < 70, qPrintable(QString::number(chiSquared)));
    }

    void crowdedFleetsArePlacedOrRefused()
    {
        Rules crowded = Rules::russian();
        crowded.size = 8;
        core::Random random(1);
        QSet<QString> seen;
        for (int draw = 0; draw < 10; ++draw) {
            const Fleet fleet = randomFleet(crowded, random).value();
            QVERIFY(!checkFleet(crowded, fleet));
            seen << validation::notationOf(fleet);
        }
        QCOMPARE(seen.size(), 10);
        QVERIFY(provenFleet({4, {4, 4, 4, 4}}));
        crowded.size = 6;
        QVERIFY(!provenFleet(crowded));
        QVERIFY(!provenFleet({15, std::vector(20, 6), true}));
    }

    void turnsFollowTheRules()
    {
        const Fleet fleet = fleetOf("A1-B1 D4-D4");
        const auto fire = [&](Game &game, const std::vector<Cell> &cells) {
            return game.allows(cells) && game.play(game.answer(fleet, cells));
        };
        Game plain({5, {2, 1}});
        QVERIFY(fire(plain, {{0, 0}}));
        QCOMPARE(plain.turn(), 1);

        Game again({5, {2, 1}, true, true});
        QVERIFY(fire(again, {{3, 3}}));
        QCOMPARE(again.turn(), 0);
        QCOMPARE(again.seenBy(0).cleared().count(), 8);
        QVERIFY(!fire(again, {{3, 3}}));

        Game salvo({5, {2, 1}, false, false, true});
        QVERIFY(!fire(salvo, {{0, 0}}));
        QVERIFY(!fire(salvo, {{0, 0}, {0, 0}}));
        QVERIFY(fire(salvo, {{0, 0}, {1, 0}}));
        QCOMPARE(salvo.shotsThisTurn(), 1);
    }

    void wholeGamesKeepTheirInvariants()
    {
        std::vector<Rules> variants{Rules(), Rules::russian(), Rules::salvoes(), {15, {6, 5, 1, 1}, true, true, true}};
        for (const int size : {3, 5, 7})
            for (const int ships : {3, 5, 7})
                variants.push_back(Rules::quick(size, ships));
        for (std::uint64_t seed = 0; seed < 2600; ++seed) {
            const Rules &rules = variants[seed % variants.size()];
            core::Random random(seed);
            const std::array fleets{randomFleet(rules, random).value(), randomFleet(rules, random).value()};
            Game game(rules);
            while (!game.winner()) {
                const int side = game.turn();
                const std::vector<Cell> targets =
                    chooseTargets(Level::Cadet, game.seenBy(side), game.shotsThisTurn(), seed + side);
                QVERIFY(game.allows(targets));
                QVERIFY(game.play(game.answer(fleets.at(1 - side), targets)));
                QCOMPARE(game.winner().has_value(),
                         !game.seenBy(side).unshot().intersects(cellsOf(fleets.at(1 - side))));
            }
            QVERIFY(!game.seenBy(1 - *game.winner()).lengthsAfloat().empty());
            QVERIFY(game.agreesWith(0, fleets[0]) && game.agreesWith(1, fleets[1]));
            QCOMPARE(game.seenBy(*game.winner()).hitCount(), cellsOf(fleets[0]).count());
        }
    }
};

const Suite suite("rules", [] { return new RulesTest; });

} // namespace tests::rulessuite

#include "rulestest.moc"
