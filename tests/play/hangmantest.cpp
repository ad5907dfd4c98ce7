#include "support/play.h"
#include "support/suites.h"

namespace tests::hangmansuite {

class HangmanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWholeWordWithTheWrongAccentIsTakenAndCorrected()
    {
        Home home;
        startRound(*home, {"Bär"}, {.language = "de"});
        QVERIFY(home->hangman.match()->guess("bar"));
        QCOMPARE(home->hangman.match()->round().winner(), 0);
        QCOMPARE(home->hangman.match()->slip(), "bar");
    }

    void aBeginnersFewKeysStayOffTheHilltop()
    {
        Home home;
        home->players.edit(home->players.current().id, [](classroom::Player &player) { player.isBeginner = true; });
        home.reopen();
        home->hangman.newRound({.listId = "en/animals"});
        QVERIFY(home->hangman.match()->round().opening().keyboard.size() <= 16);
        QVERIFY(home->hangman.match()->guess(home->hangman.match()->hiddenWord()));
        QCOMPARE(home.tally(classroom::allRounds).won, 1);
        QCOMPARE(home.tally(classroom::hilltopRounds).played, 0);
    }

    void theEasyTricksterSettlesAndOffersItsClue()
    {
        Home home;
        home->hangman.newRound({.mode = hangman::Mode::Trickster});
        play::HangmanMatch &round = *home->hangman.match();
        QVERIFY(!round.hasClue());
        QVERIFY(round.guess("q") && round.guess("x"));
        QVERIFY(eventually([&] { return round.round().moves().size() == 2; }));
        const QString held = round.hiddenWord();
        QVERIFY(round.hasClue() && round.guess(held));
        QCOMPARE(round.round().winner(), 0);
    }

    void aClueNeverShowsTheHiddenWord_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *entry, const char *shown) { QTest::newRow(entry) << entry << shown; };
        row("kite\tMy kite flew over the hill.", "My ___ flew over the hill.");
        row("kite\tKites and a kite's tail", "___ and a ___'s tail");
        row("mice\tOne mouse and another", "One ___ and another");
        row("run\tShe ran, still running", "She ___, still ___");
        row("carry\tHe carried it", "He ___ it");
        row("zorpe\tZorping all day", "___ all day");
        row("ball\tFootball needs one", "___ needs one");
        row("ice cream\tIce creams are cold as ice", "___ are cold as ice");
        row("café\tMeet at the cafe", "Meet at the ___");
        row("an\tAnd an ant", "And ___ ant");
        row("plane\tIt flies over the planet", "It flies over the ___");
        row("house\tAn hour at home", "An hour at home");
    }

    void aClueNeverShowsTheHiddenWord()
    {
        QFETCH(QString, entry);
        Home home;
        startRound(*home, {entry});
        home->hangman.match()->showClue();
        QTEST(home->hangman.match()->visibleClue(), "shown");
        home->hangman.match()->giveUp();
        QCOMPARE(home->hangman.match()->visibleClue(), entry.section(u'\t', 1));
    }

    void aClueCostsTheTurnInADuel()
    {
        Home home;
        startRound(*home, {"owl\tIt hoots"},
                   {.mode = hangman::Mode::Duel, .secondPlayerId = home.files().players.join("Sam").id});
        home->hangman.match()->showClue();
        home.reopen();
        home->hangman.open();
        const play::HangmanMatch &duel = *home->hangman.match();
        QCOMPARE(duel.visibleClue(), "It hoots");
        QCOMPARE(duel.round().turn(), 1);
        QCOMPARE(duel.round().livesLeft(0), 6);
    }

    void aWordThatTheComputerCannotKnowWinsNoPoint()
    {
        for (const QString word : {"zzqxj", "Jazzed", "colour", "ice cream"}) {
            Home home;
            home->hangman.newRound({.mode = hangman::Mode::Challenge, .lives = 4});
            play::HangmanMatch &round = *home->hangman.match();
            QCOMPARE(static_cast<bool>(round.setSecret(word, {})), word != u"zzqxj");
            if (round.isOpen())
                continue;
            QVERIFY(round.setSecret(word, {}) && eventually([&] { return round.isOver(); }));
            QCOMPARE(play::RoundRecord::from(round.toJson())->series().wins[0], 0);
        }
    }

    void aRoundFollowsItsCorrectedList()
    {
        Home home;
        startRound(*home, {"freind"});
        QVERIFY(home->hangman.match()->guess("f"));
        const words::SharedList typo = *home.files().lists.load(home->hangman.choices().listId, {});
        words::WordList mended = *typo;
        mended.entries[0].word = "friend";
        home.close();
        QVERIFY(storage::Files(home.place()).lists.save(mended, *typo));
        home.reopen();
        home->hangman.open();
        QCOMPARE(home->hangman.match()->hiddenWord(), "friend");
        QCOMPARE(home.tally(classroom::allRounds).played, 0);
    }
};

const Suite suite("hangman", [] { return new HangmanTest; });

} // namespace tests::hangmansuite

#include "hangmantest.moc"
