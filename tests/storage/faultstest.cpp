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
QList<storage::Damage> noticesOnOpening(Home &home, QString *owner = nullptr)
{
    home.reopen();
    const QSignalSpy spy(&home.withoutWaiting().store, &storage::Store::noticed);
    home->hangman.open();
    home->lists.refresh();
    home.files().progressOf(home->players.current());
    home->store.look();
    home.files();
    QList<storage::Damage> notices;
    for (const QVariantList &arguments : spy) {
        notices << arguments.first().value<storage::Notice>().damage;
        if (owner != nullptr)
            *owner = arguments.first().value<storage::Notice>().owner;
    }
    return notices;
}

QStringList wordsOf(Home &home, const QString &id)
{
    QStringList words;
    const storage::LoadedList list = home.files().lists.load(id, "en");
    for (const words::Entry &entry : (*list)->entries)
        words << entry.word;
    return words;
}

/// One finished round and one in progress, with the program closed.
void playALittle(Home &home)
{
    startRound(*home, {"ate", "tea", "eat"});
    playOut(*home->hangman.match());
    home->hangman.playAgain();
    home->hangman.match()->guess("z");
    home.close();
}

QString fileOf(const Home &home, const QString &part)
{
    return filesIn(home, "*").filter(part).filter(QRegularExpression("[.](ini|save|log)$")).value(0);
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
        home->battleship.open();
        const std::vector<classroom::GameResult> history =
            home->store.waitUntilIdle().players.history(home->players.current().id);
        for (const classroom::GameResult &result : history)
            finished.remove(result.id);
        QCOMPARE(finished.values(), {});
        QCOMPARE(home.tally(classroom::allRounds).played + home.tally("battleship/quick/mate").played, history.size());
        QCOMPARE(filesIn(home, "*.damaged-*"), {});
    }

    void aCrashBetweenTheLastMoveAndItsResultIsMadeGoodOnce()
    {
        Home home;
        startRound(*home, {"ate"});
        QVERIFY(playOut(*home->hangman.match()));
        const QJsonObject record = home->hangman.match()->toJson();
        const storage::SaveKey key{home->players.current().id, "hangman", home->hangman.match()->id()};
        for (const bool wasCounted : {true, false}) {
            Home other;
            Home &crashed = wasCounted ? home : other;
            crashed->store.waitUntilIdle().games.save(key, record);
            QCOMPARE(noticesOnOpening(crashed), {});
            QCOMPARE(crashed.tally(classroom::allRounds).played, 1);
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
        QCOMPARE(home.tally(classroom::allRounds).played, 600);
        QSet<QString> saved;
        for (const storage::SavedGame &game :
             home->store.waitUntilIdle().games.inProgress(home->players.current().id, "hangman"))
            if (play::RoundRecord::from(game.record)->hasBegun())
                saved << game.key.gameId;
        QCOMPARE(saved.size(), 2);
        QCOMPARE(saved, games);
    }

    void aDamagedFileIsSetAsideAndRestored_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("damage");
        for (const char *kind :
             {"settings.ini", "/statistics/", "/playing/", "/class/", "/players/", "/lists/", "/tries/"})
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
                                              QByteArray(good).replace("a", "o")}
                                   .at(damage);
        writeFile(fileOf(home, kind), bad);
        QString owner;
        QCOMPARE(noticesOnOpening(home, &owner), {storage::Damage::CopyUsed});
        QCOMPARE(owner, kind == u"/statistics/" || kind == u"/playing/" ? "Robin" : "");
        QCOMPARE(home.files().progress.notebook(home->players.current().id, home->lists.own().at(0).id).size(), 1);
        QCOMPARE(wordsOf(home, home->lists.own().at(0).id).join(u' '), "ate tea eat");
        QCOMPARE(home.files().players.history(home->players.current().id).size(), 1);
        QCOMPARE(home.tally(classroom::allRounds).played, 1);
        QCOMPARE(home->hangman.match()->round().livesLeft(0), 5);
        QCOMPARE(readFile(filesIn(home, "*.damaged-*").value(0)), bad);
        QCOMPARE(noticesOnOpening(home), {});
    }

    void totalsWithNoGoodCopyAreRebuiltFromTheHistory()
    {
        Home home;
        playALittle(home);
        for (const QString &file : filesIn(home, "*").filter("/statistics/"))
            writeFile(file, "nonsense");
        QCOMPARE(noticesOnOpening(home), {storage::Damage::Lost});
        QCOMPARE(home->players.current().name, "Robin");
        QCOMPARE(home.tally(classroom::allRounds).played, 1);
    }

    void aCutListOfTheFirstFormatIsToldOfOnce()
    {
        const QByteArray whole = "#format:1\n#language:en\n#title:Fruit\napple\nelderberry\n";
        Home home;
        writeFile(home.path("lists/cut.tsv"), whole.chopped(5));
        QCOMPARE(noticesOnOpening(home), {storage::Damage::PartLost});
        QCOMPARE(wordsOf(home, "own/cut"), QStringList("apple"));
        QCOMPARE(noticesOnOpening(home), {});
    }

    void twoEditorsOfOneListKeepEachOthersWords()
    {
        Home home;
        const words::SharedList original = listOf({"owl", "cat", "dog"});
        QVERIFY(home.files().lists.save(*original));
        words::WordList first = *original;
        first.entries = listOf({"owl", "dog", "fox"})->entries;
        QVERIFY(!storage::Files(home.place()).lists.save(first, *original)->wasMerged);
        words::WordList second = *original;
        second.entries = listOf({"cat", "dog", "hen"})->entries;
        home->store.look();
        QVERIFY(home.files().lists.save(second, *original)->wasMerged);
        QCOMPARE(wordsOf(home, original->id).join(u' '), "dog hen fox");
    }

    void aResultWonDuringAResetOfEveryoneIsKept()
    {
        Home home;
        for (int pupil = 0; pupil < 40; ++pupil)
            home.files().players.record(home.files().players.join(QString::number(pupil)).id, roundResult(5));
        const QString last = home.files().players.ids().last();
        home.withoutWaiting().players.resetEveryone();
        home.withoutWaiting().players.record(last, roundResult(1));
        home.reopen();
        for (const QString &id : home.files().players.ids())
            QCOMPARE(home.files().players.byId(id)->tallies.value(classroom::allRounds).wrongGuesses,
                     id == last ? 1 : 0);
    }

    void aNewerFileIsLeftUntouched()
    {
        for (const QString kind : {"settings.ini", "/statistics/", "/playing/"}) {
            Home home;
            playALittle(home);
            const QString file = fileOf(home, kind);
            const QByteArray newer = readFile(file).replace("format=2", "format=3");
            writeFile(file, newer);
            QCOMPARE(noticesOnOpening(home), {storage::Damage::Newer});
            home->settings.setValue("view/theme", "halloween");
            QVERIFY(playOut(*home->hangman.match()));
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
                   && QProcess::execute("chmod", {"-R", isWritable ? "u+w" : "a=rX", home.path("..")}) == 0
                   && (!isRoot || isWritable || seteuid(nobody) == 0);
        };
        QVERIFY(setWritable(false));
        home.reopen();

        home->hangman.open();
        const int livesLeft = home->hangman.match()->round().livesLeft(0);
        const bool wasPlayed = playOut(*home->hangman.match());
        const int roundsMeanwhile = home.tally(classroom::allRounds).played;
        const auto fault = home->store.fault();
        QVERIFY(setWritable(true));
        QVERIFY(fault.has_value());
        QCOMPARE(fault->cause, qt_error_string(isFull ? EFBIG : EACCES));
        QVERIFY(wasPlayed);
        QCOMPARE(livesLeft, 5);
        QCOMPARE(roundsMeanwhile, 2);
        home->hangman.playAgain();
        QVERIFY(!home->store.fault());
        QCOMPARE(noticesOnOpening(home), {});
        QCOMPARE(home.tally(classroom::allRounds).played, 2);
#else
        QSKIP("Needs POSIX permissions and limits");
#endif
    }
};

const Suite suite("faults", [] { return new FaultsTest; });

} // namespace tests::faultssuite

#include "faultstest.moc"
