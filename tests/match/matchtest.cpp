#include "support/play.h"
#include "support/suites.h"

#include <QJsonArray>

namespace tests::matchsuite {

using match::Mode;
using match::Opponent;

QString secondPlayer(Home &home)
{
    return home->store().now().roster.join("Sam").id;
}

class MatchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyKindOfGameComesBackExactlyAfterEachMove_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("opponent");
        for (int mode = 0; mode < 5; ++mode)
            QTest::newRow(match::modeNames.of(Mode(mode))) << mode << -1;
        for (int opponent = 0; opponent < 3; ++opponent)
            QTest::addRow("battleship %d", opponent) << -1 << opponent;
    }

    void everyKindOfGameComesBackExactlyAfterEachMove()
    {
        QFETCH(int, mode);
        QFETCH(int, opponent);
        Home home;
        const auto kind = mode < 0 ? storage::GameKind::Battleship : storage::GameKind::Hangman;
        if (mode < 0)
            home->battleship().newGame(
                {{5, {3, 2}, false, false, true}, Opponent(opponent), battleship::Level::Admiral, secondPlayer(home)});
        else
            startRound(*home, {"lantern", "pattern", "western"},
                       {.mode = Mode(mode), .seconds = 60, .secondPlayerId = secondPlayer(home)});
        const QString id = home->table(kind).current()->id();
        while (true) {
            match::Match *match = home->table(kind).current();
            QVERIFY(eventually([&] { return match->isOver() || makeMove(*match); }));
            if (opponent == int(Opponent::HandOver))
                makeMove(*match);
            if (match->isOver())
                break;
            const QJsonObject before = match->record();
            home.reopen();
            home->table(kind).open();
            QCOMPARE(home->table(kind).current()->record(), before);
        }
        home.reopen();
        const QString counted = home->store().now().roster.byName(mode == int(Mode::Challenge) ? "Sam" : "Robin")->id;
        QCOMPARE(home->store().now().roster.history(counted).size(), 1);
        QCOMPARE(home->store().now().roster.history(counted).at(0).id, id);
    }

    void eachPlayerHasTheirOwnGames()
    {
        Home home;
        home->hangman().open();
        const QString robins = home->hangman().match()->id();
        home->join("Sam");
        home->hangman().open();
        QVERIFY(home->hangman().match()->id() != robins);
        home->join("robin");
        home->hangman().open();
        QCOMPARE(home->hangman().match()->id(), robins);
    }

    void aSaveThatBreaksTheRulesIsNotPlayed()
    {
        Home home;
        home->battleship().open();
        QVERIFY(playOut(*home->battleship().match()));
        QJsonObject record = home->battleship().match()->record();
        QVERIFY(match::BattleshipMatch::restore(record));
        record.insert(u"fleets", QJsonArray{record["fleets"].toArray().at(1), record["fleets"].toArray().at(0)});
        QVERIFY(!match::BattleshipMatch::restore(record));
    }

    void anAnswerForAGameThatIsGoneIsDropped()
    {
        Home home;
        for (int game = 0; game < 40; ++game) {
            home->battleship().newGame({{}, Opponent::Computer, battleship::Level::Admiral});
            QVERIFY(!home->battleship().match()->aim({0, 0}));
            QCOMPARE(home->battleship().match()->aim({1, 0})->problem, validation::Problem::NotYourTurn);
            QTest::qWait(game % 8);
        }
        home->battleship().playAgain();
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
        QVERIFY(!home->battleship().match()->hasBegun());
    }

    void theCountdownRunsOnlyWhileThePlayerCanPlay()
    {
        qint64 now = 0;
        Home home("Robin", 1, {.nowMs = [&now] { return now; }});
        startRound(*home, {"owl"}, {.seconds = 30});
        const auto round = [&] { return home->hangman().match(); };
        const auto leftAfter = [&](int seconds) {
            now += qint64{1000} * seconds;
            round()->countdown().check();
            return round()->countdown().remainingSeconds();
        };
        QCOMPARE(leftAfter(100), 30);
        round()->setAttended(true);
        QVERIFY(!round()->guess("o"));
        QCOMPARE(leftAfter(10), 20);
        round()->setPaused(true);
        QCOMPARE(leftAfter(100), 20);
        QCOMPARE(round()->guess("w")->problem, validation::Problem::Paused);
        round()->setPaused(false);
        QCOMPARE(leftAfter(5), 15);
        home.reopen();
        home->hangman().open();
        QCOMPARE(leftAfter(100), 15);
        round()->setAttended(true);
        QCOMPARE(leftAfter(15), 0);
        QCOMPARE(round()->revealed()->word, "owl");
        QCOMPARE(home.tally(storage::allRounds).wrongGuesses, 6);
    }

    void onlyRoundsThatBeganAndWereNotVoidedCount()
    {
        Home home;
        match::HangmanTable &table = home->hangman();
        startRound(*home, {"owl", "cat", "dog"}, {.lives = 10});
        table.playAgain();
        table.match()->guess("z");
        const QString banned = table.match()->hiddenWord();
        table.banWord();
        for (int round = 0; round < 6; ++round) {
            QVERIFY(table.match()->hiddenWord() != banned);
            table.playAgain();
        }
        table.match()->guess("z");
        const QString listId = table.choices().listId;
        QVERIFY(!home->store().library().remove(listId));
        table.forgetList(listId, true);
        QCOMPARE(home.tally(storage::allRounds).played, 0);

        table.match()->guess("e");
        table.newRound({});
        QCOMPARE(home.tally(storage::allRounds).wrongGuesses, 10);
        QCOMPARE(home.tally(storage::hilltopRounds).played, 0);
        QVERIFY(playOut(*table.match()));
        QCOMPARE(home.tally(storage::hilltopRounds).played, 1);
    }

    void aDuelAlternatesItsStarterAndKeepsScore()
    {
        Home home;
        startRound(*home, {"ate"}, {.mode = Mode::Duel, .strength = hangman::Strength::Master});
        QVERIFY(playOut(*home->hangman().match()));
        home->hangman().playAgain();
        QCOMPARE(home->hangman().match()->seatToMove(), 1);
        QVERIFY(playOut(*home->hangman().match()));
        QCOMPARE(home->hangman().match()->series().wins, (std::array{1, 1}));
        QCOMPARE(home.tally("hangman/duel").played, 2);
    }

    void theComputerGuessesASecretWord()
    {
        Home home;
        home->hangman().newRound({.mode = Mode::Challenge, .strength = hangman::Strength::Master});
        QVERIFY(playOut(*home->hangman().match()));
        QCOMPARE(home->hangman().match()->series().wins, (std::array{0, 1}));
    }

    void aSeedDealsTheSameEverywhere()
    {
        // Recorded on Linux with g++. The same test runs with clang and on Windows.
        Home home("Robin", 7);
        home->battleship().newGame({{}, Opponent::Computer, battleship::Level::Admiral});
        match::BattleshipMatch &game = *home->battleship().match();
        QVERIFY(playOut(game));
        home->hangman().newRound({.listId = "en/animals"});
        const QStringList dealt{match::notationOf(*game.visibleFleet(1)),
                                match::notationOf(game.game().seenBy(1).shots().at(24)),
                                home->hangman().match()->hiddenWord()};
        QCOMPARE(dealt.join(u'/'), "J6-J10 C7-C10 E1-E3 G9-I9 F1-G1/J2 sunk I2-J2/rhinoceros");
    }
};

const Suite suite("match", [] { return new MatchTest; });

} // namespace tests::matchsuite

#include "matchtest.moc"
