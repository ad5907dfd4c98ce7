#include "battleship/maps.h"
#include "support/rig.h"
#include "validation/notation.h"
#include "widgets/battleship/remarks.h"

#include <QComboBox>
#include <QSpinBox>

namespace tests::battleshippagesuite {

using battleship::Cell;

QString nameOf(Rig &rig, const QString &side, Cell cell)
{
    return rig.board(side).button(rig.board(side).indexOf(cell))->accessibleName();
}

void drag(widgets::BoardView &board, Cell from, Cell to)
{
    QTest::mousePress(&board, Qt::LeftButton, {}, board.board().boxOf(from).center().toPoint());
    QTest::mouseMove(&board, board.board().boxOf(to).center().toPoint());
    QTest::mouseRelease(&board, Qt::LeftButton, {}, board.board().boxOf(to).center().toPoint());
}

/// What both a glance and a screen reader get of the two grids.
std::pair<QImage, QStringList> viewOf(Rig &rig)
{
    rig.settle();
    return {rig.get("pages").grab().toImage(), Rig::namesIn(rig.board("left")) + Rig::namesIn(rig.board("right"))};
}

class BattleshipPageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWholeGameIsClickedThrough()
    {
        Rig rig("<b>A&B");
        QCOMPARE(rig.board("left").accessibleName(), "Your fleet");
        QCOMPARE(rig.board("right").accessibleName(), "Enemy waters");
        QCOMPARE(Rig::namesIn(rig.board("right")).filter(", unknown").size(), 100);
        QCOMPARE(rig.text("player"), "<b>A&&B");
        const QRect grid = rig.board("right").geometry();
        for (int index = 0; !rig.battle().isOver(); ++index) {
            const Cell cell = rig.board("right").cellOf(index);
            rig.clickCell("right", cell);
            QVERIFY(waitForTurn(rig.battle()));
            QVERIFY2(nameOf(rig, "right", cell).contains(QRegularExpression(", (miss|hit|sunk \\w+)$")),
                     qPrintable(nameOf(rig, "right", cell)));
            QCOMPARE(rig.board("right").geometry(), grid);
        }
        QVERIFY(rig.get("ResultCard")
                    .accessibleName()
                    .contains(rig.battle().game().winner() == 0 ? "<b>A&B wins!" : "The Mate wins!"));
        QVERIFY(!rig.status().contains("wins"));
        QCOMPARE(rig.board("right").picture().fleet.size(), 5);
        const QJsonObject finished = rig.battle().toJson();
        rig.clickCell("right", {9, 9});
        QCOMPARE(rig.battle().toJson(), finished);
        rig.click("playAgain");
        QVERIFY(!rig.battle().hasBegun());
        QCOMPARE(rig.home().tally("battleship/classic/mate").played, 1);
    }

    void aRefusedShotIsExplainedAndChangesNothing()
    {
        Rig rig;
        QVERIFY(!rig.get("cell").isVisible() && !rig.get("fire").isVisible());
        rig.type("b 7");
        rig.press(Qt::Key_Return);
        QVERIFY(waitForTurn(rig.battle()));
        const QJsonObject before = rig.battle().toJson();
        for (const auto &[typed, explanation] : QList<std::pair<QString, QString>>{
                 {"7B", "B7 has already"}, {"K1", "off the grid"}, {"<i>", "“<i>” is not a cell"}, {" ", "type one"}}) {
            rig.enter("cell", typed);
            QVERIFY2(rig.status().contains(explanation), qPrintable(rig.status()));
        }
        rig.clickCell("left", {0, 0});
        QVERIFY(rig.status().contains("your own fleet"));
        QTest::mouseDClick(&rig.board("right"), Qt::LeftButton, {},
                           rig.board("right").board().boxOf(Cell{1, 6}).center().toPoint());
        QCOMPARE(rig.battle().toJson(), before);
    }

    void shipsAreMovedByMouseAndKeyboard()
    {
        Rig rig;
        rig.app().battleship.newGame({{6, {3, 1}}});
        rig.battle().moveShip(1, {{5, 5}});
        rig.battle().moveShip(0, {{0, 0}, 3});
        rig.battle().moveShip(1, {{5, 5}});
        const auto fleet = [&] { return validation::notationOf(*rig.battle().visibleFleet(0)); };
        widgets::BoardView &board = rig.board("left");
        drag(board, {1, 0}, {2, 2});
        QCOMPARE(fleet(), "B3-D3 F6-F6");
        drag(board, {5, 5}, {2, 2});
        QVERIFY(rig.status().contains("overlap"));
        rig.clickCell("left", {2, 2});
        QCOMPARE(fleet(), "C2-C4 F6-F6");

        board.button(board.indexOf({2, 1}))->setFocus();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_Up, Qt::Key_R, Qt::Key_Left,
                                  Qt::Key_Space, Qt::Key_Space, Qt::Key_Down, Qt::Key_Escape})
            rig.press(key);
        QCOMPARE(fleet(), "B1-D1 F6-F6");
        rig.click("shuffle");
        const QString shuffled = fleet();
        QVERIFY(shuffled != "B1-D1 F6-F6");
        rig.clickCell("right", {0, 0});
        QVERIFY(waitForTurn(rig.battle()));
        drag(board, rig.battle().visibleFleet(0)->at(1).start, {3, 3});
        QCOMPARE(fleet(), shuffled);
    }

    void aTurnedShipSlidesPastItsNeighbour()
    {
        Rig rig;
        rig.app().battleship.newGame({{7, {3, 1}}});
        const battleship::Fleet laidOut{{{2, 3}, 3, false}, {{2, 5}, 1, false}};
        while (rig.battle().visibleFleet(0) != laidOut) {
            rig.battle().shuffleFleet();
            rig.battle().moveShip(0, laidOut[0]);
            rig.battle().moveShip(1, laidOut[1]);
        }
        rig.settle();
        rig.clickCell("left", {2, 3});
        QCOMPARE(rig.battle().visibleFleet(0)->front().name(), "C3-C5");
    }

    void noHiddenFleetShows()
    {
        for (const play::Opponent opponent : {play::Opponent::HandOver, play::Opponent::BothHidden}) {
            Rig rig;
            const QString sam = rig.app().store.waitUntilIdle().players.join("Sam").id;
            const auto viewOfNewGame = [&] {
                rig.app().battleship.newGame({{}, opponent, {}, sam});
                for (int step = 0; step < 4 && opponent == play::Opponent::HandOver; ++step)
                    rig.click("ready");
                return viewOf(rig);
            };
            const auto first = viewOfNewGame();
            const QJsonValue fleets = rig.battle().toJson().value(u"fleets");
            QVERIFY(viewOfNewGame() == first);
            QVERIFY(rig.battle().toJson().value(u"fleets") != fleets);
        }
    }

    void aSecondEnterDoesNotLiftTheCover()
    {
        Rig rig;
        rig.app().battleship.newGame(
            {{}, play::Opponent::HandOver, {}, rig.app().store.waitUntilIdle().players.join("Sam").id});
        for (int step = 0; step < 5; ++step)
            rig.click("ready");
        rig.type("b5");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.battle().awaitedAtScreen(), 1);
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.battle().viewer(), 1);
    }

    void aSalvoIsMarkedThenFired()
    {
        Rig rig;
        rig.click("newGame");
        rig.click("salvo");
        rig.click("start");
        for (int column = 0; column < 6; ++column)
            rig.clickCell("right", {column, 0});
        QVERIFY(rig.status().contains("All your shots are marked"));
        rig.clickCell("right", {0, 0});
        QCOMPARE(rig.status().left(24), "Your turn. 1 shell left.");
        rig.click("fire");
        QCOMPARE(rig.status(), "Mark 1 more cell before you fire.");
        rig.type("j10");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(waitForTurn(rig.battle()));
        QCOMPARE(rig.battle().game().seenBy(0).shots().size(), 5);
        QVERIFY2(rig.status().contains(QRegularExpression(
                     "^Your turn. \\d shells left. Robin: \\d [^.]+\\.\\x{2028}The Mate: \\d [^.]+\\.$")),
                 qPrintable(rig.status()));
    }

    void theFocusSurvivesASmallerGrid()
    {
        Rig rig;
        rig.clickCell("right", {9, 9});
        rig.app().battleship.newGame({battleship::Rules::quick(3, 3)});
        rig.settle();
        QCOMPARE(rig.window().focusWidget()->accessibleName(), "A1, unknown");
    }

    void anImpossibleFleetGetsAMessage()
    {
        Rig rig;
        rig.click("newGame");
        rig.click("more");
        rig.get<QSpinBox>("size").setValue(4);
        rig.press(Qt::Key_Return);
        QVERIFY(eventually([&] { return rig.text("problem").contains("cannot be placed"); }));
        rig.get<QSpinBox>("size").setValue(15);
        rig.press(Qt::Key_Return);
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        rig.click("start");
        QCOMPARE(rig.board("right").count(), 225);
    }

    void aHintMarksTheGame()
    {
        Rig rig;
        rig.app().battleship.newGame({{5, {3, 2}}});
        rig.settle();
        rig.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(rig.status().contains("sets no records"));
        QVERIFY(!rig.battle().record().hinted[0] && !rig.board("right").picture().chances);
        rig.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(eventually([&] { return rig.status().contains("Best chance: C3"); }));
        QCOMPARE(rig.board("right").picture().best.size(), 3);
        QVERIFY(rig.board("right").button(0)->accessibleDescription().contains('%'));
        QVERIFY(playOut(rig.battle()));
        QCOMPARE(rig.home().tally("battleship/custom/mate").hinted, 1);
    }

    void theHintsRemarkGoesWithTheHint()
    {
        Rig rig;
        rig.click("hint");
        rig.click("hint");
        QVERIFY(eventually([&] { return rig.status().contains("Best chance"); }));
        rig.click("hint");
        QVERIFY(rig.status().startsWith("Your turn."));
    }

    void anUnnamedFriendIsNoPlayer()
    {
        Rig rig;
        for (const char *card : {"newGame", "friend", "random", "quick", "start"})
            rig.click(card);
        QCOMPARE(rig.battle().occupant(1).name, "Player 2");
        QVERIFY(playOut(rig.battle()));
        rig.app().battleship.playAgain();
        QVERIFY(rig.battle().record().isShared());
        QCOMPARE(rig.home().files().players.ids().size(), 1);
    }

    void aRivalSaysNothingUntrue()
    {
        using battleship::Level;
        for (const Level level : {Level::Mate, Level::Admiral})
            QVERIFY(widgets::Remarks::on(battleship::Game({}, 1), level).words
                    != widgets::Remarks::on(battleship::Game({}, 0), level).words);
        battleship::Game lost(battleship::Rules::quick(3, 1), 1);
        QVERIFY(lost.play(lost.answer({{{0, 0}, 1}}, {{0, 0}})));
        QCOMPARE(widgets::Remarks::on(lost, Level::Admiral).words, "The day is mine.");
    }

    void aMapIsPickedAndItsLandRefusesShotsAndShips()
    {
        Rig rig;
        rig.click("newGame");
        rig.click("quick");
        QCOMPARE(rig.get<QComboBox>("variant").count(), 3);
        rig.click("map");
        rig.choose("variant", static_cast<int>(battleship::Map::GullRock));
        rig.click("start");
        QCOMPARE(nameOf(rig, "right", {2, 2}), "C3, rock");
        drag(rig.board("left"), rig.battle().visibleFleet(0)->front().start, {2, 2});
        QVERIFY(rig.status().startsWith("A ship needs open water."));
        rig.clickCell("right", {2, 2});
        QVERIFY(rig.status().startsWith("No ship can lie at C3.") && !rig.battle().hasBegun());
        QVERIFY(playOut(rig.battle()));
        QCOMPARE(rig.home().tally("battleship/map/mate").played, 1);
    }

    void theResultLeavesTheWinnersFleetInView()
    {
        for (const int winner : {0, 1}) {
            Rig rig;
            rig.app().battleship.newGame(
                {{5, {1}}, play::Opponent::BothHidden, {}, rig.app().store.waitUntilIdle().players.join("Sam").id});
            const auto shipOf = [&](int side) { return rig.battle().record().fleets.at(side).front().start; };
            if (winner == 1) {
                rig.battle().aim({(shipOf(1).column + 1) % 5, 0});
                QVERIFY2(rig.status().startsWith("Your turn, Sam."), qPrintable(rig.status()));
            }
            rig.battle().aim(shipOf(1 - winner));
            rig.settle();
            const QWidget &open = rig.board(winner == 0 ? "left" : "right");
            const QWidget &card = rig.get("ResultCard");
            QVERIFY(card.isVisible()
                    && !card.geometry().intersects({open.mapTo(card.parentWidget(), QPoint()), open.size()}));
        }
    }

    void noTwoRivalsSayTheSame()
    {
        QSet<QString> said;
        battleship::Game game({5, {2, 2, 1}});
        const battleship::Fleet fleet{{{0, 0}, 2}, {{0, 2}, 2}, {{4, 4}, 1}};
        for (const Cell cell : {Cell{0, 0}, {0, 0}, {1, 0}, {1, 0}, {0, 2}, {0, 2}, {1, 2}}) {
            QVERIFY(game.play(game.answer(fleet, {cell})));
            for (const battleship::Level level : core::valuesOf<battleship::Level>())
                said << widgets::Remarks::on(game, level).words;
        }
        // The fifth and sixth shots get the words of the first two.
        QCOMPARE(said.size(), 4 * 5);
    }
};

const Suite suite("battleshippage", [] { return new BattleshipPageTest; });

} // namespace tests::battleshippagesuite

#include "battleshippagetest.moc"
