#include "battleship/puzzle/generator.h"
#include "support/rig.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tests::puzzlepagesuite {

namespace puzzle = battleship::puzzle;

void startEasyPuzzle(Rig &rig)
{
    rig.click("newGame");
    rig.click("puzzle");
    rig.click("start");
    rig.settle();
}

/// Walks the grid row by row, and marks the ships that were not given.
void solveByKeyboard(Rig &rig)
{
    puzzle::Worksheet solved = rig.app().puzzle.record()->sheet;
    const puzzle::Marks given = solved.marks();
    while (!solved.isSolved())
        solved.apply(nextStep(solved.clues(), solved.marks()).value().found);
    const int size = solved.clues().size;
    for (int step = 0; step < size; ++step) {
        rig.press(Qt::Key_Up);
        rig.press(Qt::Key_Left);
    }
    puzzle::Bits unmarked = solved.marks().ship & ~given.ship;
    for (int index = 0; unmarked != 0; ++index) {
        if (index > 0 && index % size == 0)
            rig.press(Qt::Key_Home);
        if (index > 0)
            rig.press(index % size == 0 ? Qt::Key_Down : Qt::Key_Right);
        const puzzle::Bits cell = puzzle::bitOf({index % size, index / size});
        if ((unmarked & cell) != 0)
            rig.press(Qt::Key_Space);
        unmarked &= ~cell;
    }
    rig.settle();
}

class PuzzlePageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onlyAPuzzleThatWasNotExplainedIsCalledSolvedWithoutAHint()
    {
        Rig rig;
        startEasyPuzzle(rig);
        QCOMPARE(rig.text("hint"), "Do it");
        solveByKeyboard(rig);
        QVERIFY2(rig.get("result").accessibleName().contains("your first puzzle"),
                 qPrintable(rig.get("result").accessibleName()));

        startEasyPuzzle(rig);
        QCOMPARE(rig.text("hint"), "Hint");
        solveByKeyboard(rig);
        QVERIFY(rig.text("figures").endsWith("Hints: 0"));
    }

    void theMapTellsEachStageAndItsGoals()
    {
        Rig rig;
        rig.app().feats.recordStage(rig.app().players.current().id, 1, {true, 1});
        rig.app().get<play::VoyageController>().show();
        rig.settle();
        QCOMPARE(rig.text("total"), "1 of 36 stars");
        QCOMPARE(rig.text("name"), "Gull Rock");
        QCOMPARE(rig.text("goal2"), "Follow every line of hits");
        QCOMPARE(rig.text("note"), "Cadet · 7×7 · Losing costs nothing.");
        rig.get<widgets::ButtonGrid>("map").button(2)->click();
        QCOMPARE(rig.text("note"), "Pass Gull Rock first.");
        QVERIFY(!rig.get("sail").isEnabled());
        rig.get<widgets::ButtonGrid>("map").button(1)->click();
        rig.click("sail");
        QVERIFY(rig.battle().setup().stage == 2 && rig.get("right").isVisible());
    }

    void aStageSaysWhatCostsStars()
    {
        Rig rig;
        rig.app().puzzle.start(play::PuzzleChoice::ofStage(3));
        rig.settle();
        QVERIFY2(rig.text("how").contains("“Do it” counts as a hint, and hints cost stars."),
                 qPrintable(rig.text("how")));
        solveByKeyboard(rig);
        QCOMPARE(rig.app().feats.starsAt(3), 3);
        rig.app().puzzle.start(play::PuzzleChoice::ofStage(7));
        rig.settle();
        QVERIFY(!rig.text("goals").contains("missed"));
        rig.click("hint");
        QVERIFY(rig.text("goals").endsWith("Star missed: Use no hints"));
    }

    void aStagesGoalsFollowTheBattle()
    {
        Rig rig;
        rig.app().battleship.sailTo(1);
        rig.settle();
        QVERIFY(eventually([&] { return !rig.battle().record().fleets[1].empty(); }));
        const battleship::Ship ship = rig.battle().record().fleets[1].front();
        QCOMPARE(rig.text("goals").count("For a star"), 3);
        rig.battle().aim(ship.cell(1));
        QVERIFY(waitForTurn(rig.battle()));
        const battleship::CellSet inLine = battleship::Ship{{0, ship.cell(1).row}, 6}.cells()
                                           | battleship::Ship{{ship.cell(1).column, 0}, 6, true}.cells();
        rig.battle().aim((rig.battle().game().seenBy(0).open() - inLine).nth(9));
        QVERIFY(eventually([&] { return rig.text("goals").contains("Star missed: Stay with each ship"); }));
    }

    void theEndOfTheVoyageIsCelebrated()
    {
        Rig rig;
        rig.app().get<play::VoyageController>().show();
        rig.app().feats.recordStage(rig.app().players.current().id, battleship::stageCount, {true});
        rig.settle();
        QCOMPARE(rig.text("name"), "You sailed the whole voyage!");
        rig.get<widgets::ButtonGrid>("map").button(0)->click();
        rig.click("sail");
        QCOMPARE(rig.battle().setup().stage, 1);
    }

    void aSuppositionIsRubbedOutOrKeptAndSaved()
    {
        Rig rig;
        rig.app().puzzle.start({8, puzzle::Grade::Hard});
        rig.settle();
        const auto sheet = [&] { return rig.app().puzzle.record()->sheet; };
        const auto markNext = [&] {
            rig.app().puzzle.edit([](puzzle::Worksheet &marked) {
                marked.mark(puzzle::lowestOf(marked.clues().board() & ~(marked.marks().ship | marked.marks().water)),
                            puzzle::Mark::Water);
            });
        };
        markNext();
        const puzzle::Marks firm = sheet().marks();
        rig.click("suppose");
        QVERIFY(!rig.get("undo").isEnabled());
        markNext();
        markNext();
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("board")).filter("supposed").size(), 2);
        QCOMPARE(puzzle::countOf(play::PuzzleRecord::from(rig.app().puzzle.record()->toJson())->sheet.pencilled()), 2);
        rig.click("rubOut");
        QVERIFY(sheet().marks() == firm && !sheet().firm());
        rig.click("undo");
        QVERIFY(sheet().marks() == sheet().clues().givenMarks());
        rig.click("redo");
        QVERIFY(sheet().marks() == firm && !sheet().canRedo());
        rig.click("suppose");
        markNext();
        rig.click("keep");
        QVERIFY(sheet().marks() != firm && sheet().pencilled() == 0);
    }

    void aHardHintHasItsChain()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const puzzle::Puzzle hard = puzzle::generate({8, puzzle::Grade::Hard, seed});
            const puzzle::Marks stuck = deduce(hard.clues, hard.clues.givenMarks(), puzzle::Grade::Medium);
            const puzzle::Step step = nextStep(hard.clues, stuck).value();
            QVERIFY(((step.chain.ship & step.found.water) | (step.chain.water & step.found.ship)) != 0);
            QVERIFY(((step.chain.ship | step.chain.water) & (stuck.ship | stuck.water)) == 0);
            QVERIFY(step.line >= 0 || step.basis != 0);
        }
    }

    void theTimeCountsOnlyWhileItIsInView()
    {
        qint64 nowMs = 0;
        play::Timing timing = briskTiming;
        timing.nowMs = [&] { return nowMs; };
        timing.today = [] { return QDate(2027, 1, 4); };
        Rig rig("Robin", "en", timing);
        rig.app().puzzle.start(play::PuzzleChoice::ofDay(timing.today()));
        rig.settle();
        nowMs += 50'000;
        rig.trigger("hangmanAction");
        nowMs += 3'600'000;
        rig.trigger("battleshipAction");
        nowMs += 15'000;
        solveByKeyboard(rig);
        rig.click("review");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Pencil Games · Today's puzzle · 2027-01-04\n6×6 · Easy · Time: 1:05 · Hints: 0");
    }

    void aClickOnTheLastPuzzlesGridMarksNothing()
    {
        Rig rig;
        rig.app().puzzle.start({10});
        rig.settle();
        auto &board = rig.get<widgets::ButtonGrid>("board");
        // The page follows a moment after the puzzle has arrived.
        connect(&rig.app().puzzle, &play::Activity::replaced, &board,
                [&] { board.button(board.count() - 1)->click(); });
        rig.app().puzzle.start({6});
        rig.settle();
        QVERIFY(!rig.app().puzzle.record()->hasBegun());
    }
};

const Suite suite("puzzlepage", [] { return new PuzzlePageTest; });

} // namespace tests::puzzlepagesuite

#include "puzzlepagetest.moc"
