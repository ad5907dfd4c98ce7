#include "support/rig.h"
#include "tool/report.h"
#include "widgets/wordships/chartview.h"

#include <QAction>
#include <QComboBox>
#include <QTest>

namespace tests::mypagesuite {

void press(Rig &rig, battleship::Cell cell)
{
    auto &chart = rig.get<widgets::ChartView>("enemy");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.board().boxOf(cell).center().toPoint());
    rig.settle();
}

class MyPageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewcomerFiresWithinThreeClicks()
    {
        for (const char *card : {"battleship", "words"}) {
            Rig rig{QString()};
            rig.window().askWhoIsPlaying();
            rig.type("Zoë");
            rig.click("open");
            QVERIFY(!rig.get("schoolwork").isVisible() && !rig.get("album").isVisible());
            rig.click(card);
            if (rig.app().ships.isOpen())
                press(rig, {0, 0});
            else
                rig.clickCell("right", {0, 0});
            QVERIFY(rig.app().ships.isOpen() ? rig.app().ships.record()->hasBegun() : rig.battle().hasBegun());
        }
    }

    void theAgeChoosesTheFirstGamesAndNoNamesakeGetsThatBook()
    {
        Rig rig;
        for (const auto &[age, size, level, list] : {std::tuple("young", 5, battleship::Level::Cadet, "05"),
                                                     {"child", 7, battleship::Level::Mate, "07"},
                                                     {"older", 10, battleship::Level::Captain, "11"}}) {
            rig.trigger("addPlayerAction");
            rig.click("face4");
            rig.click(age);
            rig.enter("name", age);
            QCOMPARE(rig.get("schoolwork").isVisible(), size < 10);
            rig.click("battleship");
            QVERIFY(rig.battle().setup().rules.size == size && rig.battle().setup().level == level);
            rig.click("player");
            rig.click("words");
            QCOMPARE(rig.app().ships.record()->setup.listIds[0], QStringLiteral("en/spelling-age-") + list);
            QCOMPARE(rig.window().findChild<QAction *>("view/drawing/balloons")->isChecked(), size < 10);
        }
        rig.trigger("addPlayerAction");
        rig.click("young");
        rig.enter("name", "OLDER");
        QCOMPARE(rig.text("problem"), "There is already a player called older.");
    }

    void aTeacherSetsUpAClassWithoutBecomingAPlayer()
    {
        Rig rig{QString()};
        rig.window().askWhoIsPlaying();
        rig.click("teacher");
        rig.click("pupils");
        rig.click("add");
        rig.enter("name", "Ada");
        rig.click("close");
        rig.click("close");
        QCOMPARE(rig.window().place(), app::Place::Who);
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("cards")), QStringList{"Ada"});
        QVERIFY(rig.app().players.current().id.isEmpty());
    }

    void aWeekOfSpellingAndWordShipsFillsThePage()
    {
        QDate today(2027, 1, 4);
        play::Timing timing = briskTiming;
        timing.today = [&] { return today; };
        Rig rig("Robin", "en", timing);
        startSitting(rig.app(), {"harbour\t\tBoats rest in a harbour.", "castle", "island"}, spelling::Way::Learn);
        rig.app().lists.setAssigned({rig.app().lists.own().at(0).id}, true);
        rig.click("player");
        rig.click("words");
        const auto game = [&]() -> const wordships::Game & { return rig.app().ships.record()->game; };
        const battleship::Cell cell = cellToFire(game(), true);
        press(rig, cell);
        const QString word = game().wordOf(0, 0).spelling();
        QVERIFY(rig.text("notes").startsWith("Word: " + word.left(1).toUpper() + ", blank"));
        QVERIFY(!rig.text("clue").isEmpty() && !rig.text("clue").contains(word));
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("enemy")).filter(", blank").size(), word.size() - 1);
        rig.enter("field", word.left(2) + "x");
        QVERIFY(eventually([&] { return !rig.app().ships.isWaiting(); }));
        QCOMPARE(rig.text("notes").count("blank"), word.size() - 2);

        const QJsonObject left = rig.app().ships.record()->toJson();
        rig.app().players.join("Sam");
        rig.app().players.join("Robin");
        rig.click("player");
        QVERIFY(rig.get("words").accessibleDescription().startsWith("Go on: 0–"));
        rig.click("words");
        QCOMPARE(rig.app().ships.record()->toJson(), left);
        takeShips(rig.app().ships, 3);
        rig.settle();
        QVERIFY(rig.get("result").accessibleName().contains("Robin wins!") && rig.get("playAgain").hasFocus());
        QCOMPARE(tool::reportLines(rig.home().path()).filter(word + "\tlearning\t2\t1\t" + word.left(2) + "x").size(),
                 1);

        for (int day = 1; day <= 3; ++day) {
            today = today.addDays(1);
            rig.click("player");
            rig.click("spell");
            while (spellNext(rig.app().spelling, true))
                rig.settle();
            rig.click("player");
            const QStringList stickers = Rig::namesIn(rig.get<widgets::ButtonGrid>("stickers"));
            QCOMPARE(stickers.filter(day < 3 ? QStringLiteral("on its way: %1 of 3").arg(day) : "Mastered: ").size(),
                     3);
            QCOMPARE(stickers.join(u' ').contains("castle"), day == 3);
            rig.trigger("hangmanAction");
            if (day == 2)
                today = today.addDays(1);
        }
        rig.click("player");
        QCOMPARE(rig.text("week"), "Practised this week: Monday, Tuesday, Wednesday, Friday");
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("trophies")).filter("Won!"),
                 QStringList{"Won! Win a game of Word ships."});
        rig.click("statistics");
        QVERIFY(rig.text("shipFigures").startsWith("Played: 1. Won: 1."));
        QCOMPARE(rig.text("spellingFigures"), "Sittings: 3. Days: 4. Tries right: 92%. Mastered: 3");
    }

    void twoChildrenEachSpellTheirOwnList()
    {
        Rig rig;
        const QString sam = rig.home().files().players.join("Sam").id;
        rig.app().players.refresh();
        rig.app().lists.setAssigned({"en/spelling-age-05", sam}, true);
        rig.click("newGame");
        rig.click("words");
        rig.click("together");
        rig.get<QComboBox>("rival").setEditText("Sam");
        rig.settle();
        rig.click("start");
        const play::ShipsRecord &record = *rig.app().ships.record();
        QVERIFY(record.setup.listIds[0] == u"en/spelling-age-07" && record.setup.listIds[1] == u"en/spelling-age-05");
        QVERIFY(Rig::namesIn(rig.get<widgets::ButtonGrid>("fleet")).filter("letter").isEmpty());
        press(rig, cellToFire(record.game, false));
        QVERIFY(eventually([&] { return rig.text("enemyTitle") == u"Sam's turn"; }));
        takeShips(rig.app().ships, 10);
        QVERIFY(record.game.isOver());
        QCOMPARE(rig.home().tally("wordships/friend", "Sam").won, 1);
        QCOMPARE(rig.home().files().progress.notebook(sam, "en/spelling-age-05").size(), 5);
    }

    void everyUnfinishedGameWaitsOnItsOwnCard()
    {
        Rig rig;
        rig.clickCell("right", {0, 0});
        const QString battle = rig.battle().id();
        rig.app().battleship.sailTo(1);
        rig.settle();
        QVERIFY(waitForTurn(rig.battle()));
        rig.clickCell("right", {2, 2});
        const QString stage = rig.battle().id();
        rig.click("player");
        rig.click("words");
        press(rig, {0, 0});
        for (const auto &[card, id] : {std::pair("voyage", stage), {"battleship", battle}}) {
            rig.click("player");
            QVERIFY(rig.get(card).accessibleDescription().startsWith("Go on"));
            rig.click(card);
            QCOMPARE(rig.battle().id(), id);
        }
        rig.click("player");
        rig.app().players.join("Sam");
        rig.app().players.join("Robin");
        rig.click("newGame");
        rig.settle();
        rig.click("words");
        QCOMPARE(rig.text("problem"), "The game in progress will be called off.");
    }

    void trophiesAreForRealFeatsAndOutlastAMissedDay()
    {
        Rig rig;
        const QString id = rig.app().players.current().id;
        rig.app().players.record(id, {"1", 1, {"battleship/quick/admiral"}, true});
        rig.app().players.record(id, {"2", 2, {"battleship/classic/captain"}, true});
        for (int day = 1; day <= 7; ++day)
            rig.app().feats.recordPuzzle(QDate(2020, 1, day));
        rig.click("player");
        const QString won = Rig::namesIn(rig.get<widgets::ButtonGrid>("trophies")).filter("Won!").join(u'|');
        QVERIFY2(won.count("Won!") == 3 && won.contains("Captain") && won.contains("seven days"), qPrintable(won));
    }
};

const Suite suite("mypage", [] { return new MyPageTest; });

} // namespace tests::mypagesuite

#include "mypagetest.moc"
