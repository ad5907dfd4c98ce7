#include "battleship/maps.h"
#include "support/rig.h"

namespace tests::reviewsuite {

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBattleIsToldAndAShotTriedAgain()
    {
        Rig rig;
        rig.app().battleship.newGame(
            {rulesOn(battleship::Map::Harbour), play::Opponent::Computer, battleship::Level::Captain});
        QVERIFY(playOut(rig.battle()));
        const QJsonObject finished = rig.battle().toJson();
        rig.click("review");
        QVERIFY(!rig.hasDialog());
        QVERIFY(eventually([&] { return rig.get("retry").isEnabled(); }));
        const QString story = rig.text("verdict");
        QVERIFY2(story.contains(" still needed ") && story.count("Robin") >= 2 && story.contains("The Captain"),
                 qPrintable(story));
        auto &board = rig.get<widgets::BoardView>("board");
        QVERIFY(!board.picture().chances);
        rig.click("odds");
        const battleship::Cell best = board.picture().best.at(0);
        rig.click("odds");
        const battleship::Cell fired = board.picture().marked.at(0);
        rig.click("retry");
        for (const auto &[cell, answer] : {std::pair(battleship::Cell(), "No ship can lie at A1."),
                                           {fired, "That is no better."},
                                           {best, "That is as good as any!"}}) {
            board.button(board.indexOf(cell))->click();
            QVERIFY2(rig.text("lesson").startsWith(answer), qPrintable(rig.text("lesson")));
        }
        const std::size_t shots = board.picture().seen.shots().size();
        rig.press(Qt::Key_PageDown);
        QCOMPARE(board.picture().seen.shots().size(), shots + 1);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.window().place() == app::Place::Game);
        QCOMPARE(rig.battle().toJson(), finished);
    }

    void aSalvosOddsGoWithWhatWasKnownBeforeIt()
    {
        Rig rig;
        rig.app().battleship.newGame({{6, {3, 2, 2}, false, false, true}});
        QVERIFY(playOut(rig.battle()));
        rig.click("review");
        QVERIFY(eventually([&] { return rig.get("retry").isEnabled(); }));
        rig.get("later").setFocus();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right})
            rig.press(key);
        const widgets::BoardPicture &picture = rig.get<widgets::BoardView>("board").picture();
        QVERIFY(rig.text("position").startsWith("Shot 3 of"));
        QVERIFY(picture.seen.shots().empty() && picture.lastShots.size() == 2);
    }

    void aRoundsOddsAreCountedInWords()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), {"cat", "hat", "mat", "rat"});
        const QString word = rig.round().hiddenWord();
        rig.settle();
        rig.type("za" + word.left(1) + "t");
        rig.home().files().progress.setBanned(rig.app().players.current().id, "hat", true);
        rig.settle();
        rig.click("review");
        QVERIFY(eventually([&] { return rig.get("retry").isEnabled(); }));
        QCOMPARE(
            rig.text("verdict"),
            "Robin found “" + word + "” in 4 guesses. The turning point was " + word.left(1).toUpper()
                + ", which left 1 of 4 words. With those guesses Robin could expect 2 misses, and had 1. The odds count every word of the list, and ignore the clue.");
        QCOMPARE(rig.text("lesson"),
                 "No, there is no Z. “Z” was in 0 of the 4 words that fitted. Another letter was likelier.");
        rig.click("odds");
        QVERIFY(rig.text("lesson").endsWith("The likeliest letter was “A”, in 4. The words: cat, mat, rat."));
        rig.click("retry");
        rig.type("t");
        QCOMPARE(rig.text("lesson"), "That is as likely as any! “T” was in 4 of the 4 words that fitted.");
    }

    void theFoxShowsItsTrailOnlyAtTheEnd()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), QString("cat cot cut hat hot hut pin pen pan sun").split(u' '),
                   {.mode = hangman::Mode::Trickster, .level = words::WordLevel::Any});
        rig.settle();
        const QString first = rig.round().hiddenWord();
        rig.type(first.mid(1, 1));
        QVERIFY(eventually([&] { return rig.text("foxSays").contains("words to hide in"); }));
        QVERIFY(playOut(rig.round()));
        rig.settle();
        QVERIFY2(rig.text("foxSays").startsWith("I dodged through " + first + " → ")
                     && rig.text("foxSays").endsWith(rig.round().hiddenWord() + u'.'),
                 qPrintable(rig.text("foxSays")));
    }
};

const Suite suite("review", [] { return new ReviewTest; });

} // namespace tests::reviewsuite

#include "reviewtest.moc"
