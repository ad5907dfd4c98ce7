#include "tool/engine.h"
#include "support/play.h"
#include "support/suites.h"
#include "validation/notation.h"

namespace tests::enginesuite {

tool::Engine makeEngine()
{
    return tool::Engine([] { return listOf({"cauldron", "cat", "cot"}); });
}

class EngineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void badLinesAreRefusedAndChangeNothing()
    {
        tool::Engine disturbed = makeEngine();
        tool::Engine calm = makeEngine();
        QVERIFY(disturbed.answer("shoot").startsWith("error "));
        for (const char *line :
             {"new admiral 10 touching 5 5 4 3 3 2", "place", "shoot", "miss", "shoot", "hit", "shoot"}) {
            for (const char *bad : {"", "fire", "new boss 10 touching 1 2", "new mate 16 touching 1 2",
                                    "new mate 3 apart 1 3 3 3", "new mate 5 near 1 2", "sunk", "sunk A1-B2",
                                    "sunk A1-J1", "remember A1-A2", "guess 0 c_t -", "guess 3 cat -", "guess 3 c_t c"})
                QVERIFY2(disturbed.answer(bad).startsWith("error "), bad);
            const QString answer = calm.answer(line);
            QVERIFY(!answer.startsWith("error"));
            QCOMPARE(disturbed.answer(line), answer);
        }
    }

    void aContradictionIsRefused()
    {
        tool::Engine engine = makeEngine();
        QCOMPARE(engine.answer("new cadet 3 touching 1 3 3 3"), "ok");
        engine.answer("shoot");
        QVERIFY(engine.answer("miss").startsWith("error "));
        QCOMPARE(engine.answer("hit"), "ok");
    }

    void itPlaysAWholeGameAgainstItsOwnFleet()
    {
        tool::Engine engine = makeEngine();
        QCOMPARE(engine.answer("new captain 7 apart 2 3 2 1"), "ok");
        const QString placed = engine.answer("place");
        for (battleship::Observation seen({7, {3, 2, 1}, true}); !seen.lengthsAfloat().empty();) {
            seen.record(battleship::answerShot(validation::fleetFrom(placed).value(), seen,
                                               validation::cellFrom(engine.answer("shoot")).value()));
            QCOMPARE(engine.answer(validation::notationOf(seen.shots().back()).section(u' ', 1)), "ok");
        }
        QCOMPARE(engine.answer("remember " + placed), "ok");
        QCOMPARE(engine.answer("guess 4 c_t a"), "o");
    }
};

const Suite suite("engine", [] { return new EngineTest; });

} // namespace tests::enginesuite

#include "enginetest.moc"
