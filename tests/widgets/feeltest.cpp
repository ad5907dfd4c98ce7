#include "battleship/maps.h"
#include "support/rig.h"
#include "widgets/battleship/shotplayer.h"

#include <QAbstractAnimation>

namespace tests::feelsuite {

using battleship::Cell;
using battleship::Rules;
using play::Opponent;

const Rules shortGame{7, {3, 2, 2}};

QString resultOf(Rig &rig)
{
    rig.settle();
    return rig.get("ResultCard").isVisible() ? rig.get("ResultCard").accessibleName() : QString();
}

/// On whatever lies there by now.
void clickAt(Rig &rig, QPoint inWindow)
{
    QWidget *under = rig.window().childAt(inWindow);
    QTest::mouseClick(under, Qt::LeftButton, {}, under->mapFrom(&rig.window(), inWindow));
    rig.settle();
}

class FeelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aGameIsChosenFromCardsByKeyboard()
    {
        Rig rig;
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!rig.hasDialog() && !rig.board("right").isVisible());
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Right, Qt::Key_Tab})
            rig.press(key);
        QCOMPARE(rig.window().focusWidget()->objectName(), "classic");
        rig.click("short");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.battle().setup().rules, shortGame);
        QCOMPARE(rig.battle().setup().level, battleship::Level::Captain);
        QVERIFY(rig.board("right").isVisible());
    }

    void theNetworkCardLeadsToJoining()
    {
        Rig rig;
        for (const QString name : {"newGame", "network", "join", "start"})
            rig.click(name);
        QCOMPARE(rig.top().objectName(), "JoinDialog");
    }

    void noClickIsLostToAnimation()
    {
        Rig rig("Robin", "en", {});
        rig.trigger("view/motion");
        for (int column = 0; column < 10; ++column) {
            rig.clickCell("right", {column, 0});
            QTest::qWait(20);
        }
        QVERIFY(eventually([&] { return rig.battle().game().seenBy(0).shots().size() == 10; }));
    }

    void theMessageWaitsForTheShotToLand()
    {
        Rig rig("Robin", "en", {});
        rig.trigger("view/motion");
        const QString before = rig.status();
        rig.clickCell("right", {0, 0});
        QCOMPARE(rig.status(), before);
        QVERIFY(eventually([&] { return rig.status().contains("A1"); }));
    }

    void withMotionOffNothingMoves()
    {
        Rig rig;
        const auto isStill = [&] {
            return !rig.window().findChild<widgets::ShotPlayer *>()->isPlaying()
                   && std::ranges::count(rig.window().findChildren<QAbstractAnimation *>(), QAbstractAnimation::Running,
                                         &QAbstractAnimation::state)
                          == 0;
        };
        rig.clickCell("right", {0, 0});
        QVERIFY(isStill());
        QVERIFY(playOut(rig.battle()) && isStill());
        rig.trigger("hangmanAction");
        QVERIFY(isStill());
        QVERIFY(playOut(rig.round()) && isStill());
    }

    void theMessageLeadsWithSinkingsAndSumsUpTheTurn()
    {
        Rig rig;
        std::vector<battleship::Shot> reply;
        while (reply.size() < 3 || rig.battle().isOver()) {
            rig.app().battleship.newGame(
                {{3, {1, 1, 1, 1, 1, 1}, false, true}, Opponent::Computer, battleship::Level::Cadet});
            QVERIFY(eventually([&] { return !rig.battle().record().fleets[1].empty(); }));
            battleship::CellSet water = rig.battle().game().seenBy(0).open();
            for (const battleship::Ship &boat : rig.battle().record().fleets[1])
                water.erase(boat.start);
            rig.battle().aim(water.first());
            QVERIFY(waitForTurn(rig.battle()));
            reply = rig.battle().game().seenBy(1).shots();
        }
        const QString status = rig.status();
        QVERIFY2(status.startsWith("The Cadet sank") && status.contains("You missed"), qPrintable(status));
        for (const battleship::Shot &shot : reply)
            QVERIFY2(status.contains(QString::fromStdString(shot.cell.name())), qPrintable(status));
    }

    void hitsAreCountedOverTheGridThatShowsThem()
    {
        Rig rig;
        rig.app().battleship.newGame({shortGame, Opponent::Computer, battleship::Level::Cadet});
        sinkEverything(rig.battle());
        QCOMPARE(rig.get("right").findChild<QLabel *>("score")->text(), "The Cadet: 0 afloat · hit 7 times");
    }

    void theResultCardTellsOfARecordAndCanBePutAside()
    {
        Rig rig;
        rig.app().battleship.newGame({shortGame, Opponent::Computer, battleship::Level::Cadet});
        QCOMPARE(resultOf(rig), "");
        sinkEverything(rig.battle());
        QCOMPARE(resultOf(rig), "Result: Victory. Robin wins!");
        QCOMPARE(rig.text("figures"), "Shots: 7. Accuracy: 100%");
        QVERIFY(rig.text("record").contains("first win"));
        const auto coversMyFleet = [&] {
            const QPoint middle = rig.board("left").mapTo(&rig.window(), rig.board("left").rect().center());
            return rig.window().childAt(middle) != &rig.board("left");
        };
        QVERIFY(coversMyFleet());
        rig.click("aside");
        QVERIFY(!coversMyFleet());
        rig.click("playAgain");
        rig.clickCell("right", {0, 0});
        rig.battle().giveUp();
        QVERIFY(resultOf(rig).endsWith("The game was called off. It counts for nothing."));
    }

    void aSlowDoubleClickOnPlayAgainDoesNothingInTheNewRound()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), {"lantern"});
        QVERIFY(playOut(rig.round()));
        rig.settle();
        rig.click("aside");
        const QWidget &button = rig.get("playAgain");
        const QPoint place = button.mapTo(&rig.window(), button.rect().center());
        clickAt(rig, place);
        QCOMPARE(rig.window().childAt(place)->objectName(), "showLetter");
        clickAt(rig, place);
        QVERIFY(!rig.round().hasBegun());
        clickAt(rig, place + QPoint(20, 0));
        QVERIFY(rig.round().hasBegun());
    }

    void settingAWordThatIsNotFoundIsAVictory()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), {"owl"}, {.mode = hangman::Mode::Challenge, .lives = 4});
        rig.enter("secret", "jazz");
        QVERIFY(eventually([&] { return rig.round().isOver(); }));
        QCOMPARE(resultOf(rig), "Result: Victory. Robin wins! The word was “jazz”.");
    }

    void twoPlaceInSecretThenPlayHiddenAndTakeTurnsToStart()
    {
        Rig rig;
        for (const QString name : {"newGame", "friend", "placed", "quick", "start"})
            rig.click(name);
        for (const int starter : {0, 1}) {
            int placed = 0;
            for (; rig.get("ready").isVisible(); rig.click("ready"))
                placed += rig.board("left").picture().fleet.empty() ? 0 : 1;
            QCOMPARE(placed, 2);
            QVERIFY(rig.board("left").picture().fleet.empty() && rig.board("right").picture().fleet.empty());
            QCOMPARE(rig.battle().game().turn(), starter);
            QVERIFY(playOut(rig.battle()));
            const auto [first, second] = rig.battle().record().series().wins;
            QCOMPARE(first + second, starter + 1);
            QVERIFY(rig.text("record").contains(QStringLiteral("%1 : %2").arg(first).arg(second)));
            rig.click("playAgain");
        }
    }

    void keysAfterTouchingAShipStayWithThatShip()
    {
        Rig rig;
        widgets::BoardView &board = rig.board("left");
        const QPoint ship = board.board().boxOf(board.picture().fleet.back().start).center().toPoint();
        QTest::mousePress(&board, Qt::LeftButton, {}, ship);
        QTest::mouseMove(&board, ship + QPoint(0, ship.y() > board.height() / 2 ? -60 : 60));
        const bool wasAcross = board.picture().fleet.back().end().row == board.picture().fleet.back().start.row;
        rig.type("r");
        QCOMPARE(rig.text("cell"), "");
        QCOMPARE(board.picture().fleet.back().end().row == board.picture().fleet.back().start.row, !wasAcross);
        QTest::mouseRelease(&board, Qt::LeftButton, {}, ship);
        rig.clickCell("left", board.picture().fleet.back().start);
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Space);
        QVERIFY(!rig.battle().hasBegun());
    }

    void spaceGuessesNoLetterThatWasLeftBehind()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), {"lantern\tA light"});
        rig.settle();
        rig.press(Qt::Key_Right);
        rig.type("t");
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.round().round().moves().size(), 1);
        rig.click("showClue");
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.round().round().moves().size(), 1);
    }

    void aLossInAnyModeEndsTheStreak()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        for (const hangman::Mode mode : {hangman::Mode::Solo, hangman::Mode::Trickster, hangman::Mode::Solo}) {
            startRound(rig.app(), {"owl"}, {.mode = mode, .lives = 4});
            rig.settle();
            rig.type(mode == hangman::Mode::Solo ? "zowl" : "zqxj");
            QVERIFY(eventually([&] { return !resultOf(rig).isEmpty(); }));
        }
        QCOMPARE(rig.text("record"), "");
    }

    void aRecordIsNotClaimedAcrossMaps()
    {
        Rig rig;
        for (const battleship::Map map : {battleship::Map::KrakenDeep, battleship::Map::Harbour}) {
            rig.app().battleship.newGame({rulesOn(map), play::Opponent::Computer, battleship::Level::Cadet});
            sinkEverything(rig.battle());
            rig.settle();
        }
        QCOMPARE(rig.text("record"), "2 wins in a row: a new record!");
    }
};

const Suite suite("feel", [] { return new FeelTest; });

} // namespace tests::feelsuite

#include "feeltest.moc"
