#include "support/play.h"
#include "support/suites.h"
#include "validation/notation.h"

#include <QJsonArray>
#include <QSemaphore>
#include <QSignalSpy>

namespace tests::matchsuite {

using hangman::Mode;
using play::Opponent;

QString secondPlayer(Home &home)
{
    return home->store.waitUntilIdle().players.join("Sam").id;
}

class MatchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRoundSavedBeforeFinalLettersSharedAKeyStillOpens()
    {
        play::RoundRecord record({}, {{{play::SeatKind::Person, "Robin", "0"}, {play::SeatKind::Remote, "Sam", {}}}},
                                 {}, 1);
        record.deal({"מים", {}});
        const hangman::Guess mem{hangman::GuessKind::Letter, U"מ"};
        QVERIFY(record.round.play(mem, record.round.answer(record.alphabet().spell("מים"), mem)));
        record.seats[1] = {play::SeatKind::Computer, {}, {}};
        QJsonObject released = record.toJson();
        released.remove("cldrKeys");
        const auto opened = play::RoundRecord::from(released);
        QVERIFY(opened);
        QCOMPARE(words::toText(opened->round.observation().pattern), "מ__");
        QVERIFY(play::RoundRecord::from(opened->toJson()));
    }
    void everyKindOfGameComesBackExactlyAfterEachMove_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("opponent");
        for (int mode = 0; mode < 5; ++mode)
            QTest::newRow(nameOf(Mode(mode))) << mode << -1;
        for (const int opponent : {0, 1, 2, 4})
            QTest::addRow("battleship %d", opponent) << -1 << opponent;
    }

    void everyKindOfGameComesBackExactlyAfterEachMove()
    {
        QFETCH(int, mode);
        QFETCH(int, opponent);
        Home home;
        const auto kind = mode < 0 ? core::GameKind::Battleship : core::GameKind::Hangman;
        if (mode < 0)
            home->battleship.newGame(
                {{5, {3, 2}, false, false, true}, Opponent(opponent), battleship::Level::Admiral, secondPlayer(home)});
        else
            startRound(*home, {"lantern", "pattern", "western"},
                       {.mode = Mode(mode), .seconds = 60, .secondPlayerId = secondPlayer(home)});
        const QString id = home->controller(kind).current()->id();
        while (true) {
            play::Match *match = home->controller(kind).current();
            QVERIFY(eventually([&] { return match->isOver() || makeMove(*match); }));
            if (mode < 0 && rulesOf(Opponent(opponent)).placesInSecret)
                makeMove(*match);
            if (match->isOver())
                break;
            const QJsonObject before = match->toJson();
            home.reopen();
            home->controller(kind).open();
            QCOMPARE(home->controller(kind).current()->toJson(), before);
        }
        home.reopen();
        const QString counted =
            home->store.waitUntilIdle().players.byName(mode == int(Mode::Challenge) ? "Sam" : "Robin")->id;
        QCOMPARE(home->store.waitUntilIdle().players.history(counted).size(), 1);
        QCOMPARE(home->store.waitUntilIdle().players.history(counted).at(0).id, id);
    }

    void eachPlayerHasTheirOwnGames()
    {
        Home home;
        home->hangman.open();
        const QString robins = home->hangman.match()->id();
        home->players.join("Sam");
        home->hangman.open();
        QVERIFY(home->hangman.match()->id() != robins);
        home->players.join("robin");
        home->hangman.open();
        QCOMPARE(home->hangman.match()->id(), robins);
    }

    void aSaveThatBreaksTheRulesIsNotPlayed()
    {
        for (const bool isBroken : {false, true}) {
            Home home;
            home->battleship.open();
            while (home->battleship.match()->game().seenBy(0).hitCount() == 0)
                QVERIFY(makeMove(*home->battleship.match()) && waitForTurn(*home->battleship.match()));
            QJsonObject save = home->battleship.match()->toJson();
            const storage::SaveKey key{home->players.current().id, "battleship", home->battleship.match()->id()};
            if (isBroken)
                save.insert(u"fleets", QJsonArray{save["fleets"].toArray().at(1), save["fleets"].toArray().at(0)});
            home.reopen();
            home.files().games.save(key, save);
            const QSignalSpy notices(&home->store, &storage::Store::noticed);
            home->battleship.open();
            QCOMPARE(home->battleship.match()->id() != key.gameId, isBroken);
            QCOMPARE(notices.size(), isBroken ? 1 : 0);
        }
    }

    void aComputerThatWasStoppedDoesNotMove()
    {
        QSemaphore hasBegun;
        QSemaphore mayFinish;
        int moves = 0;
        play::ComputerSeat seat(
            [&](const play::View &) {
                hasBegun.release();
                mayFinish.acquire();
                return net::Resign();
            },
            [&](const net::Move &) { ++moves; });
        for (const bool isStopped : {true, false}) {
            seat.requestMove({}, 0);
            QVERIFY(eventually([&] { return hasBegun.tryAcquire(); }));
            if (isStopped)
                seat.cancel();
            mayFinish.release();
            QCoreApplication::instance()->findChild<QThreadPool *>()->waitForDone();
            QCoreApplication::processEvents();
            QCOMPARE(moves, isStopped ? 0 : 1);
        }
    }

    void shotsAimedDuringTheComputersTurnHurryItAndArePlayed()
    {
        Home home("Robin", 1, {.computerPauseMs = 3'600'000});
        home->battleship.open();
        play::BattleshipMatch &battle = *home->battleship.match();
        for (int column = 0; column < 10; ++column)
            QVERIFY(battle.aim({column, 0}));
        QVERIFY(eventually([&] { return battle.game().seenBy(0).shots().size() == 10; }));
        QCOMPARE(battle.game().seenBy(1).shots().size(), 9);
    }

    void aNewGameGivesUpTheOneInProgress()
    {
        Home home;
        home->battleship.open();
        home->players.record(home->players.current().id,
                             {.id = "won", .categories = {"battleship/classic/mate"}, .won = true});
        home->battleship.playAgain();
        QCOMPARE(home.tally("battleship/classic/mate").streak, 1);
        for (int shot = 0; shot < 5; ++shot)
            QVERIFY(makeMove(*home->battleship.match()) && waitForTurn(*home->battleship.match()));
        home->battleship.newGame({});
        QCOMPARE(home.tally("battleship/classic/mate").streak, 0);
    }

    void aHandOverGameShowsNoFleetAtFirstAndCostsOnlyWhoeverGivesUp()
    {
        Home home;
        home->battleship.newGame({{}, Opponent::HandOver, {}, secondPlayer(home)});
        play::BattleshipMatch &battle = *home->battleship.match();
        QVERIFY(!battle.visibleFleet(0) && battle.awaitedAtScreen() == 0);
        while (!battle.isAtStake())
            makeMove(battle);
        QVERIFY(battle.awaitedAtScreen() == 1 && !battle.canGiveUp());
        home->battleship.playAgain();
        QCOMPARE(home.tally("battleship/classic/friend", "Sam").won, 1);
        QVERIFY(!home->battleship.match()->visibleFleet(0));
        QCOMPARE(home->battleship.match()->game().starter(), 1);
        QCOMPARE(home->battleship.match()->record().series().wins, (std::array{0, 1}));
    }

    void aDuelsLoserHasOnlyTheirOwnWrongGuesses()
    {
        Home home;
        startRound(*home, {"owl"}, {.mode = Mode::Duel, .secondPlayerId = secondPlayer(home)});
        for (const char *letter : {"z", "o", "w", "l"})
            QVERIFY(home->hangman.match()->guess(letter));
        QCOMPARE(home.tally("hangman/duel").wrongGuesses, 1);
    }

    void aTickingClockSavesNothing()
    {
        Home home;
        startRound(*home, {"owl"}, {.seconds = 30});
        home->hangman.match()->setAttended(true);
        const QSignalSpy saves(&home->hangman, &play::MatchController::changed);
        const QSignalSpy ticks(&home->hangman.match()->countdown(), &play::Countdown::ticked);
        QVERIFY(eventually([&] { return !ticks.isEmpty(); }));
        QVERIFY(saves.isEmpty());
    }

    void aSavedRoundOutlivesItsList()
    {
        Home home;
        startRound(*home, {"owl"});
        home->hangman.match()->guess("z");
        home.close();
        {
            storage::Files files(home.place());
            files.removals.remove({files.lists.own().at(0).id});
        }
        home.reopen();
        home->hangman.open();
        QCOMPARE(home->hangman.match()->hiddenWord(), "owl");
    }

    void theCountdownRunsOnlyWhileThePlayerCanPlay()
    {
        qint64 now = 0;
        Home home("Robin", 1, {.nowMs = [&now] { return now; }});
        startRound(*home, {"owl"}, {.seconds = 30});
        const auto round = [&] { return home->hangman.match(); };
        const auto leftAfter = [&](int seconds) {
            now += qint64{1000} * seconds;
            round()->countdown().check();
            return round()->countdown().remainingSeconds();
        };
        QCOMPARE(leftAfter(100), 30);
        round()->setAttended(true);
        QVERIFY(round()->guess("o"));
        QCOMPARE(leftAfter(10), 20);
        round()->setPaused(true);
        QCOMPARE(leftAfter(100), 20);
        QCOMPARE(round()->guess("w").error().problem, validation::Problem::Paused);
        round()->setPaused(false);
        QCOMPARE(leftAfter(5), 15);
        home.reopen();
        home->hangman.open();
        QCOMPARE(leftAfter(100), 15);
        round()->setAttended(true);
        QCOMPARE(leftAfter(15), 0);
        QCOMPARE(round()->revealed()->word, "owl");
        QCOMPARE(home.tally(classroom::allRounds).wrongGuesses, 6);
    }

    void onlyRoundsThatBeganAndWereNotVoidedCount()
    {
        Home home;
        startRound(*home, {"owl", "cat", "dog"}, {.lives = 10});
        home->hangman.playAgain();
        home->hangman.match()->guess("z");
        const QString banned = home->hangman.match()->hiddenWord();
        home->hangman.banWord();
        for (int round = 0; round < 6; ++round) {
            QVERIFY(home->hangman.match()->hiddenWord() != banned);
            home->hangman.playAgain();
        }
        home->hangman.match()->guess("z");
        home->lists.remove(QString(home->hangman.choices().listId));
        QCOMPARE(home.tally(classroom::allRounds).played, 0);

        home->hangman.match()->guess("e");
        home->hangman.newRound({});
        QCOMPARE(home.tally(classroom::allRounds).wrongGuesses, 10);
        QCOMPARE(home.tally(classroom::hilltopRounds).played, 0);
        QVERIFY(playOut(*home->hangman.match()));
        QCOMPARE(home.tally(classroom::hilltopRounds).played, 1);
    }

    void aDuelAlternatesItsStarterAndKeepsScore()
    {
        Home home;
        startRound(*home, {"ate"}, {.mode = Mode::Duel, .strength = hangman::Strength::Master});
        QVERIFY(playOut(*home->hangman.match()));
        home->hangman.playAgain();
        QCOMPARE(home->hangman.match()->record().seatToMove(), 1);
        QVERIFY(playOut(*home->hangman.match()));
        QCOMPARE(home->hangman.match()->record().series().wins, (std::array{1, 1}));
        QCOMPARE(home.tally("hangman/duel").played, 2);
    }

    void theComputerGuessesASecretWord()
    {
        Home home;
        home->hangman.newRound({.mode = Mode::Challenge, .strength = hangman::Strength::Master});
        QVERIFY(playOut(*home->hangman.match()));
        QCOMPARE(home->hangman.match()->record().series().wins, (std::array{0, 1}));
    }

    void aSeedDealsTheSameEverywhere()
    {
        // Recorded on Linux with g++. The same test runs with clang and on Windows.
        Home home("Robin", 7);
        home->battleship.newGame({{}, Opponent::Computer, battleship::Level::Admiral});
        play::BattleshipMatch &game = *home->battleship.match();
        QVERIFY(playOut(game));
        home->hangman.newRound({.listId = "en/animals"});
        const QStringList dealt{validation::notationOf(*game.visibleFleet(1)),
                                validation::notationOf(game.game().seenBy(1).shots().at(24)),
                                home->hangman.match()->hiddenWord()};
        QCOMPARE(dealt.join(u'/'), "J6-J10 C7-C10 E1-E3 G9-I9 F1-G1/J2 sunk I2-J2/rhinoceros");
    }

    void aBattleThatHardlyBeganCountsForNothing()
    {
        for (const auto &[rules, shots, losses] : {std::tuple(battleship::Rules(), 4, 0),
                                                   {battleship::Rules(), 5, 1},
                                                   {battleship::Rules::quick(5, 5), 1, 1}}) {
            Home home;
            home->battleship.newGame({rules, play::Opponent::Computer, battleship::Level::Cadet});
            play::BattleshipMatch &battle = *home->battleship.match();
            for (int shot = 0; shot < shots; ++shot)
                QVERIFY(waitForTurn(battle) && battle.aim({shot, 0}));
            QVERIFY(waitForTurn(battle));
            const QString category = battle.record().category();
            QCOMPARE(battle.isAtStake(), losses > 0);
            home->battleship.playAgain();
            QCOMPARE(home.tally(category).played, losses);
            QCOMPARE(home->battleship.match()->record().seriesBefore.wins[1], losses);
        }
    }
};

const Suite suite("match", [] { return new MatchTest; });

} // namespace tests::matchsuite

#include "matchtest.moc"
