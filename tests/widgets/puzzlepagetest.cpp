#include "support/rig.h"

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
        QVERIFY(rig.get("result").accessibleName().contains("without a hint"));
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
        QCOMPARE(rig.text("note"), "Cadet · 6×6 · Losing costs nothing.");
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
        QVERIFY(rig.text("how").contains("Hints cost stars."));
    }
};

const Suite suite("puzzlepage", [] { return new PuzzlePageTest; });

} // namespace tests::puzzlepagesuite

#include "puzzlepagetest.moc"
