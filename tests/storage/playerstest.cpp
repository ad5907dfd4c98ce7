#include "support/play.h"
#include "support/suites.h"

#include <QSignalSpy>

namespace tests::playerssuite {

QString record(Home &home, const QString &name, const QList<int> &wrongGuesses)
{
    storage::PlayerFiles &roster = home->store.waitUntilIdle().players;
    QString id = roster.join(name).id;
    for (const int wrong : wrongGuesses)
        roster.record(id, roundResult(wrong, wrong < 6));
    home->players.refresh();
    return id;
}

QString namesOf(const std::vector<classroom::Player> &players)
{
    QStringList names;
    for (const classroom::Player &player : players)
        names << player.name;
    return names.join(u' ');
}

class PlayersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aReturningNameContinuesItsRecord()
    {
        Home home("Émile");
        record(home, "Émile", {1, 2, 6, 3});
        QVERIFY(home->players.join("  éMILE "));
        QCOMPARE(namesOf(home->players.all()), "Émile");
        const classroom::Tally tally = home.tally(classroom::allRounds);
        QCOMPARE(tally.score(), 3.0);
        QCOMPARE(std::tuple(tally.won, tally.streak, tally.bestStreak), std::tuple(3, 1, 2));
    }

    void awkwardNamesSurviveARestart()
    {
        Home home;
        for (const QString name : {"a/b", "a\\b", "one, two", "@Variant(x)", "\"quoted\"", "it's; #1", "😀 Zoë", "..",
                                   "[General]", "format=9", "; checksum 0"}) {
            QVERIFY(home->players.join(name));
            record(home, name, {2});
            home.reopen();
            QCOMPARE(home->players.current().name, name);
            QCOMPARE(home.tally(classroom::allRounds).played, 1);
        }
    }

    void theHilltopFollowsTheRecords()
    {
        Home home;
        const auto ranking = [&] { return namesOf(classroom::hilltopRanking(home->players.all())); };
        QCOMPARE(ranking(), "");
        record(home, "New", {0});
        QCOMPARE(ranking(), "New");
        const QString many = record(home, "Many", {2, 2, 2, 2, 2, 2});
        const QString few = record(home, "Few", {2, 2, 2, 2, 2});
        record(home, "Clean", {0, 0});
        QCOMPARE(ranking(), "Few Many Clean New");
        home->players.rename(few, "Fewer");
        QCOMPARE(home.files().players.rename(few, "many").error().problem, validation::Problem::NameTaken);
        home->players.reset(many);
        QCOMPARE(ranking(), "Fewer Clean New");
        home->players.remove({few});
        home.reopen();
        home->players.refresh();
        QCOMPARE(ranking(), "Clean New");
    }

    void theLastTenAreListedOnceEach()
    {
        Home home;
        for (const QChar name : QStringLiteral("abcdefghijklc"))
            record(home, name, {1});
        QCOMPARE(namesOf(classroom::lastPlayers(home->players.all())), "c l k j i h g f e d");
    }

    void hintedGamesSetNoRecords()
    {
        classroom::Tally tally;
        tally.add({.id = {}, .categories = {}, .won = true, .shots = 50, .hits = 17, .sankFleet = true});
        tally.add(
            {.id = {}, .categories = {}, .won = true, .hinted = true, .shots = 18, .hits = 17, .sankFleet = true});
        QCOMPARE(std::tuple(tally.won, tally.hinted, tally.fewestShots, tally.bestStreak), std::tuple(2, 1, 50, 1));
        QCOMPARE(tally.accuracy(), 0.5);
    }

    void theLastFiftyGamesAreKept()
    {
        Home home;
        startRound(*home, {"ate"});
        for (int round = 0; round < 53; ++round) {
            QVERIFY(playOut(*home->hangman.match()));
            home->hangman.playAgain();
        }
        QCOMPARE(home->store.waitUntilIdle().games.finished(home->players.current().id, "hangman").size(), 50);
        QCOMPARE(home.tally(classroom::allRounds).played, 53);
    }

    void filesOfTheFirstFormatOpenWhole()
    {
        Home home{QString()};
        home.close();
        unpackFixture("format-1", home.path());
        home.reopen();
        const QSignalSpy notices(&home.withoutWaiting().store, &storage::Store::noticed);
        home->players.refresh();
        QCOMPARE(namesOf(home->players.all()), "Robin Zoë, \"A/B\"");
        QCOMPARE(home->players.current().name, "Robin");
        QCOMPARE(home->settings.value("view/theme"), "halloween");
        QCOMPARE(home.tally("hangman/practice").wrongGuesses, 6);
        QCOMPARE(home.tally("battleship/quick/captain").played, 1);
        QCOMPARE(home->store.waitUntilIdle().players.history(home->players.current().id).size(), 2);
        QCOMPARE(home.files().progress.bannedWords(home->players.current().id), QSet<QString>{"spider"});
        const QString listId = home->store.waitUntilIdle().lists.own().at(0).id;
        QCOMPARE((*home->store.waitUntilIdle().lists.load(listId, {}))->entries.at(0).clue, "A thin pancake");
        QVERIFY(home->store.waitUntilIdle().progress.deck(home->players.current().id, listId).cards.first().troubled);
        for (const core::GameKind game : {core::GameKind::Battleship, core::GameKind::Hangman}) {
            home->controller(game).open();
            QVERIFY(home->controller(game).current()->hasBegun());
            QVERIFY(play::typeOf(game)
                        .readRecord(
                            home->store.waitUntilIdle().games.finished(home->players.current().id, nameOf(game)).at(0))
                        ->isOver());
        }
        QCOMPARE(home->battleship.match()->game().seenBy(0).shots().size(), 5);
        QCOMPARE(home->hangman.match()->countdown().remainingSeconds(), 60);
        home->players.switchTo(home->players.all().at(1).id);
        QCOMPARE(home->session.state().rival, "Sam");
        QCOMPARE(home->session.state().chat.at(0).text, "Hello");
        QVERIFY(home->session.match()->hasBegun());
        QCoreApplication::processEvents();
        QVERIFY(notices.isEmpty());
    }
};

const Suite suite("players", [] { return new PlayersTest; });

} // namespace tests::playerssuite

#include "playerstest.moc"
