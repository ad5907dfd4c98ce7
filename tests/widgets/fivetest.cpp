#include "support/rig.h"
#include "widgets/controls/buttongrid.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tests::fivesuite {

const hangman::Five &gameIn(Rig &rig)
{
    return rig.app().five.record()->game;
}

void missOnce(Rig &rig)
{
    const hangman::Observation seen = gameIn(rig).round().observation();
    const words::Letters keys = words::Alphabet().keysOf(gameIn(rig).entry().word);
    rig.clickLetter(words::Alphabet().label(*std::ranges::find_if(
        seen.keyboard, [&](words::Letter key) { return !words::contains(keys, key) && !seen.hasTried(key); })));
    rig.settle();
}

void findWords(Rig &rig, int count)
{
    for (int word = 0; word < count; ++word) {
        rig.enter("word", gameIn(rig).entry().word);
        rig.settle();
        if (!gameIn(rig).isOver())
            rig.click("next");
    }
}

class FiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threeDaysOfAKeenPlayer()
    {
        QDate today(2027, 1, 4);
        play::Timing timing = briskTiming;
        timing.today = [&] { return today; };
        Rig rig("Robin", "en", timing);
        rig.click("player");
        rig.click("five");
        const QStringList monday = rig.app().five.record()->words();
        const int lives = gameIn(rig).deal().lives;
        QVERIFY(rig.get("category").accessibleName().size() > 12 && rig.text("clue").isEmpty());
        rig.click("showClue");
        QCOMPARE(rig.text("clue"), gameIn(rig).entry().clue);
        missOnce(rig);
        QCOMPARE(rig.text("guesser"), QString::number(lives - 2) + " lives left");
        rig.enter("word", monday[0]);
        rig.settle();
        // A key too many.
        rig.type("q");
        QCOMPARE(gameIn(rig).livesLeft(), lives - 2);
        QCOMPARE(rig.text("strip"), "Word 2 of 5. Found: " + monday[0]);
        rig.press(Qt::Key_F5);
        QCOMPARE(gameIn(rig).found(), 1);
        findWords(rig, 4);
        QVERIFY(rig.get("result").accessibleName().startsWith("Result: All five."));
        rig.click("review");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Pencil Games · Today's five · English · 2027-01-04\nLives lost: ✅2 ✅0 ✅0 ✅0 ✅0 = 2\nPar: "
                     + QString::number(gameIn(rig).deal().par));

        rig.trigger("newGameAction");
        rig.press(Qt::Key_Return);
        rig.settle();
        QVERIFY(rig.get("strip").isVisible() && gameIn(rig).isWon());
        rig.click("playAgain");
        QVERIFY(rig.app().navigator.shown(core::GameKind::Hangman).card() == u"solo");
        rig.click("player");
        QCOMPARE(rig.get("five").accessibleDescription(), "Found 5 of 5");
        rig.click("five");
        QVERIFY(gameIn(rig).isWon());

        today = today.addDays(1);
        rig.click("player");
        rig.click("five");
        QVERIFY(!monday.contains(gameIn(rig).entry().word));
        findWords(rig, 2);

        // Tuesday's waits, and still joins the run.
        today = today.addDays(1);
        rig.click("player");
        QCOMPARE(rig.get("five").accessibleDescription(), "Go on: 5 January");
        rig.click("five");
        QVERIFY(rig.text("day") == u"Tuesday" && rig.get("today").isVisible());
        while (!gameIn(rig).isOver())
            missOnce(rig);
        QCOMPARE(rig.text("figures"), "Words found: 2/5. Days played in a row: 2");
        QCOMPARE(rig.text("strip").count("Not found"), 1);
        rig.click("playAgain");
        QVERIFY(rig.text("day") == u"Wednesday" && gameIn(rig).livesLeft() == lives);
    }

    void aChildIsNotOfferedIt()
    {
        Rig rig;
        rig.app().players.edit(rig.app().players.current().id,
                               [](classroom::Player &player) { player.age = classroom::Age::Child; });
        rig.click("player");
        QVERIFY(rig.get("words").isVisible() && rig.window().findChild<QWidget *>("five") == nullptr);
    }

    void itGoesOnAfterARestart()
    {
        Home home;
        home->five.start();
        QVERIFY(home->five.guess("e"));
        home->five.buyClue();
        const QJsonObject left = home->five.record()->toJson();
        home.reopen();
        home->five.start();
        QCOMPARE(home->five.record()->toJson(), left);
    }
};

const Suite suite("five", [] { return new FiveTest; });

} // namespace tests::fivesuite

#include "fivetest.moc"
