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
};

const Suite suite("puzzlepage", [] { return new PuzzlePageTest; });

} // namespace tests::puzzlepagesuite

#include "puzzlepagetest.moc"
