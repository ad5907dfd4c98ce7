#include "models/actors.h"
#include "support/play.h"
#include "support/suites.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tests::faultssuite {

QStringList filesIn(const Home &home, const QString &pattern)
{
    QStringList found;
    for (QDirIterator files(home.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        found << files.next();
    return found;
}

/// Opens the home again with both its games, and gives what the player is told.
QList<storage::Notice> noticesOnOpening(Home &home)
{
    home.reopen();
    const QSignalSpy spy(&home->store(), &storage::Store::noticed);
    home->hangman().open();
    home->store().now();
    QCoreApplication::processEvents();
    QList<storage::Notice> notices;
    for (const QVariantList &arguments : spy)
        notices << arguments.first().value<storage::Notice>();
    return notices;
}

/// One finished round and one in progress, with the program closed.
void playALittle(Home &home)
{
    startRound(*home, {"ate", "tea", "eat"});
    playOut(*home->hangman().match());
    home->hangman().playAgain();
    home->hangman().match()->guess("z");
    home.close();
}

QString fileOf(const Home &home, const QString &kind)
{
    return kind == u"save" ? filesIn(home, "*.save").filter("/playing/").value(0) : filesIn(home, kind).value(0);
}

class FaultsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void beingKilledLosesNoFinishedGameAndCountsNoneTwice()
    {
        Home home;
        home.close();
        core::Random random(1);
        QSet<QString> finished;
        // Under Wine each start takes seconds.
        const int kills = QSysInfo::kernelType() == u"winnt" ? 20 : 200;
        for (int kill = 0; kill < kills; ++kill) {
            Actor actor({"play", home.path()});
            QCOMPARE(actor.nextLine(), "started");
            if (kill % 4 == 0)
                finished << actor.nextLine();
            QThread::usleep(random.below(40'000));
            actor.kill();
            actor.waitForFinished();
            while (actor.canReadLine())
                finished << actor.nextLine();
        }
        QCOMPARE(noticesOnOpening(home), {});
        home->battleship().open();
        const std::vector<storage::GameResult> history = home->store().now().roster.history(home->player().id);
        for (const storage::GameResult &result : history)
            finished.remove(result.id);
        QCOMPARE(finished.values(), {});
        QCOMPARE(home.tally(storage::allRounds).played + home.tally("battleship/quick/mate").played, history.size());
        QCOMPARE(filesIn(home, "*.damaged-*"), {});
    }

    void aCrashBetweenTheLastMoveAndItsResultIsMadeGoodOnce()
    {
        Home home;
        startRound(*home, {"ate"});
        QVERIFY(playOut(*home->hangman().match()));
        const QJsonObject record = home->hangman().match()->record();
        const storage::SaveKey key{home->player().id, "hangman", home->hangman().match()->id()};
        for (const bool wasCounted : {true, false}) {
            Home other;
            Home &crashed = wasCounted ? home : other;
            crashed->store().now().shelf.save(key, record);
            QCOMPARE(noticesOnOpening(crashed), {});
            QCOMPARE(crashed.tally(storage::allRounds).played, 1);
        }
    }

    void twoCopiesShareOneFolder()
    {
        Home home;
        home.close();
        Actor one({"record", home.path()});
        Actor other({"record", home.path()});
        const QSet<QString> games{one.nextLine(), other.nextLine()};
        for (Actor *actor : {&one, &other}) {
            actor->write("\n");
            actor->waitForBytesWritten();
        }
        QVERIFY(one.succeeds() && other.succeeds());
        home.reopen();
        QCOMPARE(home.tally(storage::allRounds).played, 600);
        QSet<QString> saved;
        for (const storage::SavedGame &game : home->store().now().shelf.claimAll(home->player().id, "hangman"))
            if (home->hangman().restore(game.record)->hasBegun())
                saved << game.key.gameId;
        QCOMPARE(saved.size(), 2);
        QCOMPARE(saved, games);
    }

    void aDamagedFileIsSetAsideAndRestored_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("damage");
        for (const char *kind : {"settings.ini", "player.ini", "save"})
            for (int damage = 0; damage < 5; ++damage)
                QTest::addRow("%s %d", kind, damage) << kind << damage;
    }

    void aDamagedFileIsSetAsideAndRestored()
    {
        QFETCH(QString, kind);
        QFETCH(int, damage);
        Home home;
        playALittle(home);
        const QByteArray good = readFile(fileOf(home, kind));
        const QByteArray bad = QByteArrayList{good.left(good.size() / 2),
                                              QByteArray(good.size(), 0),
                                              {},
                                              QByteArray(good).insert(12, '"'),
                                              QByteArray(good).replace("1", "0")}
                                   .at(damage);
        writeFile(fileOf(home, kind), bad);
        QCOMPARE(noticesOnOpening(home), {storage::Notice::Restored});
        QCOMPARE(home.tally(storage::allRounds).played, 1);
        QCOMPARE(home->hangman().match()->round().livesLeft(0), 5);
        QCOMPARE(readFile(filesIn(home, "*.damaged-*").value(0)), bad);
        QCOMPARE(noticesOnOpening(home), {});
    }

    void totalsWithNoGoodCopyAreRebuiltFromTheHistory()
    {
        Home home;
        playALittle(home);
        for (const QString &file : filesIn(home, "player.ini*"))
            writeFile(file, "nonsense");
        QCOMPARE(noticesOnOpening(home), {storage::Notice::Lost});
        home->join("Robin");
        QCOMPARE(home.tally(storage::allRounds).played, 1);
    }

    void aNewerFileIsLeftUntouched()
    {
        for (const QString kind : {"settings.ini", "player.ini", "save"}) {
            Home home;
            playALittle(home);
            const QString file = fileOf(home, kind);
            const QByteArray newer = readFile(file).replace("format=1", "format=2");
            writeFile(file, newer);
            QCOMPARE(noticesOnOpening(home), {storage::Notice::Newer});
            home->store().setSetting("view/theme", "halloween");
            QVERIFY(playOut(*home->hangman().match()));
            home.close();
            QCOMPARE(readFile(file), newer);
        }
    }

    void playGoesOnWhenNothingCanBeWritten_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full") << true;
        QTest::newRow("read-only") << false;
    }

    void playGoesOnWhenNothingCanBeWritten()
    {
#ifdef Q_OS_UNIX
        QFETCH(bool, isFull);
        Home home;
        playALittle(home);
        const bool isRoot = geteuid() == 0;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto setWritable = [&](bool isWritable) {
            if (isFull) {
                const rlimit none{0, usual.rlim_max};
                return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR
                       && setrlimit(RLIMIT_FSIZE, isWritable ? &usual : &none) == 0;
            }
            // Root ignores permissions, so it steps down to be refused.
            constexpr uid_t nobody = 65534;
            return (!isRoot || !isWritable || seteuid(0) == 0)
                   && QProcess::execute("chmod", {"-R", isWritable ? "u+w" : "a=rX", home.path()}) == 0
                   && (!isRoot || isWritable || seteuid(nobody) == 0);
        };
        QVERIFY(setWritable(false));
        home.reopen();
        const QSignalSpy saving(&home->store(), &storage::Store::savingChanged);
        home->hangman().open();
        const int livesLeft = home->hangman().match()->round().livesLeft(0);
        const bool wasPlayed = playOut(*home->hangman().match());
        const int roundsMeanwhile = home.tally(storage::allRounds).played;
        QVERIFY(setWritable(true));
        QVERIFY(wasPlayed);
        QCOMPARE(livesLeft, 5);
        QCOMPARE(roundsMeanwhile, 2);
        home->hangman().playAgain();
        QVERIFY(eventually([&] { return saving.size() >= 2 && saving.last().first().toBool(); }));
        QCOMPARE(saving.first().first(), false);
        QCOMPARE(noticesOnOpening(home), {});
        QCOMPARE(home.tally(storage::allRounds).played, 2);
#else
        QSKIP("Needs POSIX permissions and limits");
#endif
    }
};

const Suite suite("faults", [] { return new FaultsTest; });

} // namespace tests::faultssuite

#include "faultstest.moc"
