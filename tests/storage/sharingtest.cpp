#include "storage/moving.h"
#include "support/play.h"
#include "support/suites.h"
#include "tool/report.h"
#include <QProcess>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <span>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace tests::sharingsuite {

int triesIn(const QString &folder)
{
    int tries = 0;
    for (const QString &line : tool::reportLines(folder))
        tries += line.section(u'\t', 4, 4).toInt();
    return tries;
}

/// Two computers, and a class folder that Robin has used from both.
struct School {
    explicit School(bool isShared = true)
    {
        for (Home &home : std::span(computers).first(isShared ? 2 : 0)) {
            if (!chooseClassFolder(home.files(), folder.path(), true))
                qFatal("Cannot share the folder");
            home.reopen();
            home->players.refresh();
            home.files();
        }
    }

    QTemporaryDir folder;
    std::array<Home, 2> computers{Home(), Home()};
};

class SharingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void triesMadeWhileTheFolderIsAwayArriveEvenAfterARestart()
    {
        School school;
        Home &home = school.computers[0];
        startSitting(*home, {"owl", "cat", "dog", "hen", "fox", "ant"});
        spellNext(home->spelling, true);
        {
            const Away away(school.folder.path());
            home.files();
            spellNext(home->spelling, true);
            QCOMPARE(home->store.fault(), storage::WriteFault({}, true));
            home.reopen();
            home->spelling.open();
            QCOMPARE(home->players.current().name, "Robin");
            QCOMPARE(home->spelling.record()->sitting.position(), 2);
            spellNext(home->spelling, true);
            home.close();
            QVERIFY(!QFileInfo::exists(school.folder.path()));
        }
        home.reopen();
        QVERIFY(!home->store.fault());
        QCOMPARE(triesIn(school.folder.path()), 3);
    }

    void anEmptyFolderInItsPlaceIsNotWrittenIn()
    {
        Home home;
        startSitting(*home, {"owl", "cat", "dog"});
        {
            const Away away(home.path());
            QVERIFY(QDir().mkdir(home.path()));
            spellNext(home->spelling, true);
            QVERIFY(home->store.fault() && QDir(home.path()).isEmpty());
            // Started with that path, it makes a new folder, which must not swallow what waits for the old one.
            for (int start = 0; start < 2; ++start) {
                home.reopen();
                QVERIFY(home->players.join("Sam"));
            }
            home.close();
            QVERIFY(QDir(home.path()).removeRecursively());
        }
        home.reopen();
        home.files();
        QCOMPARE(triesIn(home.path()), 1);
    }

    void aCopyThatCannotBeWrittenRepeatsNothing()
    {
        Home home;
        startSitting(*home, {"owl", "cat", "dog", "hen"});
        spellNext(home->spelling, true);
        home.files();
        for (const QString &copy : filesUnder(home.path()).filter(".log.bak"))
            QVERIFY(QFile::remove(copy) && QDir().mkdir(copy));
        spellNext(home->spelling, true);
        for (int again = 0; again < 5; ++again)
            home->store.look();
        QVERIFY(!home->store.fault());
        QCOMPARE(triesIn(home.path()), 2);
    }

    void anotherComputersWorkAppearsByItselfAndItsSettingsDoNot()
    {
        School school;
        auto &[first, second] = school.computers;
        second->settings.setValue("view/language", "de");
        QVERIFY(second->players.join("Ada"));
        startSitting(*second, {"owl"});
        QVERIFY(eventually([&] { return first->lists.own().size() == 1 && first->players.all().size() == 2; }));
        first.reopen();
        QCOMPARE(first->players.current().name, "Robin");
        QCOMPARE(first->settings.value("view/language"), "");
    }

    void aSittingGoesOnAtAnotherComputerAndEndsOnBoth()
    {
        School school;
        auto &[first, second] = school.computers;
        startSitting(*first, {"owl", "cat"});
        spellNext(first->spelling, true);
        first.close();
        second.reopen();
        second->spelling.open();
        QCOMPARE(second->spelling.record()->sitting.position(), 1);
        spellNext(second->spelling, true);
        second.files();
        first.reopen();
        first->spelling.open();
        QVERIFY(!first->spelling.record()->hasBegun());
        QCOMPARE(triesIn(school.folder.path()), 2);
    }

    void conflictCopiesAddNothingTwiceAndAreNoDamage()
    {
        Home home{QString()};
        home.close();
        unpackFixture("format-1-class", home.path());
        home.reopen();
        home->spelling.open();
        spellNext(home->spelling, true);
        home.close();
        const QStringList before = tool::reportLines(home.path());
        for (const QString &path : filesUnder(home.path()))
            for (const QString infix : {".sync-conflict-20261207-101010-ABCDEFG.", " (conflicted copy).", "-ROOM4."})
                QVERIFY(QFile::copy(path, QFileInfo(path).path() + u'/' + QFileInfo(path).baseName() + infix
                                              + QFileInfo(path).completeSuffix()));
        for (const QFileInfo &player : QDir(home.path("players")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            writeFile(player.filePath() + " (conflicted copy)/player.ini", readFile(player.filePath() + "/player.ini"));
        home.reopen();
        const QSignalSpy notices(&home.withoutWaiting().store, &storage::Store::noticed);
        home->players.refresh();
        home->lists.refresh();
        home->hangman.open();
        QCOMPARE(home->players.all().size(), 3U);
        QCOMPARE(home->lists.own().size(), 1U);
        QCOMPARE(tool::reportLines(home.path()), before);
        QVERIFY(notices.isEmpty());
    }

    void aPinThatCannotBeReadLocks()
    {
        const auto verdictOn = [this](Home &home, const QString &pin) {
            auto verdict =
                home->pin.check(pin).then(this, [](const storage::PinLock::Verdict &given) { return given; });
            home.files();
            return verdict.result();
        };
        Home upgraded{QString()};
        writeFile(upgraded.path("pin.save"), "nonsense");
        upgraded.reopen();
        QVERIFY(!verdictOn(upgraded, "").isKnown);
        writeFile(upgraded.path("forgot-pin.txt"), {});
        QVERIFY(verdictOn(upgraded, "").isRight && !QFileInfo::exists(upgraded.path("forgot-pin.txt")));

        Home damaged;
        damaged->pin.set("2468");
        damaged.close();
        for (const QString &file : filesUnder(damaged.path()).filter("/class/"))
            writeFile(file, readFile(file).replace("salt", "sale"));
        damaged.reopen();
        QVERIFY(!verdictOn(damaged, "").isRight);

        School school;
        school.computers[0]->pin.set("2468");
        school.computers[0].close();
        Home &other = school.computers[1];
        other.reopen();
        other.close();
        const Away away(school.folder.path());
        other.reopen();
        QVERIFY(!verdictOn(other, "").isRight && verdictOn(other, "2468").isRight);
        other.close();
        QVERIFY(QDir(other.place().local).removeRecursively());
        other.reopen();
        QVERIFY(!verdictOn(other, "").isKnown);
    }

    void aPlayerWhoIsRemovedInMidSittingIsFollowedByNobody()
    {
        School school;
        auto &[first, second] = school.computers;
        QVERIFY(second->players.join("Ada"));
        startSitting(*first, {"owl", "cat"});
        second->players.remove({first->players.current().id});
        second.files();
        spellNext(first->spelling, true);
        first->store.look();
        QVERIFY(first->players.current().id.isEmpty() && first->spelling.record() == nullptr);
        QCOMPARE(triesIn(school.folder.path()), 0);
        second->players.undoRemoval();
        second.files();
        QCOMPARE(triesIn(school.folder.path()), 1);
    }

    void undoBringsBackSixtyAfterARestart()
    {
        Home home;
        fillClass(*home, 61, {"owl"});
        QStringList ids = home.files().players.ids();
        ids.removeAll(home->players.current().id);
        const QStringList before = tool::reportLines(home.path());
        home->players.remove(ids);
        home.reopen();
        home->players.refresh();
        QCOMPARE(home->players.all().size(), 1U);
        home->players.undoRemoval();
        QCOMPARE(home->players.all().size(), 61U);
        QCOMPARE(tool::reportLines(home.path()), before);
    }

    void aTryOnADeletedListComesBackWithIt()
    {
        School school;
        auto &[first, second] = school.computers;
        startSitting(*first, {"owl", "cat"});
        second->lists.remove(first->lists.own().at(0).id);
        second.files();
        storage::Files &unaware = first.files();
        unaware.progress.learn(first->players.current().id, first->lists.own().at(0).id, "a",
                               spelling::Attempt{"owl", 1});
        second->lists.undoRemoval();
        second.files();
        QCOMPARE(triesIn(school.folder.path()), 1);
    }

    void whatIsErasedLeavesNoTrace()
    {
        for (const bool isAsked : {true, false}) {
            Home home{QString()};
            home.close();
            unpackFixture("format-1-class", home.path());
            qint64 now = 1'800'000'000'000;
            storage::Place place = home.place();
            place.now = [&now] { return now; };
            storage::Files files(place);
            const QStringList gone{files.players.byName("Ada Ash").value().id, files.lists.own().at(0).id};
            files.players.record(gone[0], roundResult(1));
            QVERIFY(files.players.rename(gone[0], "Ada Ashe"));
            files.progress.learn(gone[0], "en/animals", "a", spelling::Attempt{"owl", 1, "Adas owl"});
            files.removals.remove(gone);
            const auto traces = [&] {
                QStringList found = filesUnder(home.path());
                found.removeIf([](const QString &file) {
                    return !readFile(file).contains("Ada")
                           && (file.contains("/playing/") || !readFile(file).contains("freind"));
                });
                return found;
            };
            now += qint64{29} * 24 * 3'600'000;
            files.look();
            QVERIFY(!traces().isEmpty());
            now += isAsked ? 0 : qint64{2} * 24 * 3'600'000;
            isAsked ? files.removals.erase(gone) : static_cast<void>(files.look());
            QCOMPARE(traces(), QStringList());
            storage::Files later(place);
            QVERIFY(later.players.ids().size() == 2 && later.removals.latest(false).isEmpty()
                    && later.takeNotices().empty());
            QVERIFY(later.players.join("Ada Ash").tallies.isEmpty());
        }
    }

    void aCorrectedWordKeepsItsProgressAndAnotherWordDoesNot()
    {
        Home home;
        startSitting(*home, {"freind", "cat", "monday"});
        storage::Files &files = home.files();
        const QString id = home->players.current().id;
        const words::SharedList typo = *files.lists.load(files.lists.own().at(0).id, {});
        for (const words::Entry &entry : typo->entries)
            files.progress.learn(id, typo->id, "a", spelling::Attempt{entry.word, 1});
        files.progress.learn(id, typo->id, "b", spelling::Attempt{"freind", 2, "friend"});
        words::WordList mended = *typo;
        mended.entries = listOf({"friend", "hat", "Monday"})->entries;
        QCOMPARE(files.lists.save(mended, *typo)->list->entries, mended.entries);
        files.progress.learn(id, typo->id, "c", spelling::Attempt{"friend", 3});
        const spelling::Notebook notebook = files.progress.notebook(id, typo->id);
        QVERIFY(notebook["friend"].isMastered() && notebook["Monday"].tries == 1 && !notebook.contains("hat"));
    }

    void whatIsOnAComputerIsBroughtAlongOnce()
    {
        School school;
        Home &first = school.computers[0];
        first->players.record(first->players.current().id, roundResult(1));
        Home home{QString()};
        home.close();
        unpackFixture("format-1-class", home.path());
        const QStringList before = tool::reportLines(home.path());
        for (int time = 0; time < 2; ++time) {
            home.reopen();
            QVERIFY(chooseClassFolder(home.files(), {}, false));
            home.reopen();
            QVERIFY(chooseClassFolder(home.files(), school.folder.path(), true));
        }
        first.reopen();
        QCOMPARE(tool::reportLines(school.folder.path()), before);
        QCOMPARE(first.tally(classroom::allRounds).played, 2);
        QCOMPARE(first->feats.starsAt(1), 3);
        first->battleship.open();
        QVERIFY(first->battleship.match()->hasBegun() && !first.files().classes.pin().hash.isEmpty());
        QCOMPARE(chooseClassFolder(first.files(), school.folder.filePath("none"), true).error().problem,
                 storage::FolderRefusal::Problem::Missing);
    }

    void leavingKeepsTheClassAsItIsAndBringsNobodyBack()
    {
        const QTemporaryDir folder;
        Home home;
        const QString erased = home.files().players.join("Ben").id;
        words::WordList list = *listOf({"becuase"});
        list.id = storage::ListFiles::newOwnId();
        QVERIFY(home.files().lists.save(list) && chooseClassFolder(home.files(), folder.path(), true));
        home.reopen();
        const words::WordList typo = list;
        list.entries = listOf({"because"})->entries;
        QVERIFY(home.files().lists.save(list, typo));
        home.files().removals.erase({erased});
        for (const QString &path : {QString(), folder.path()}) {
            QVERIFY(chooseClassFolder(home.files(), path, true));
            home.reopen();
            QCOMPARE(home.files().players.ids().size(), 1);
            QCOMPARE((*home.files().lists.load(list.id, {}))->entries, list.entries);
        }
    }

    void aReleasedClassOpensWholeOnTwoComputersAndIsNotRewritten()
    {
        School school(false);
        unpackFixture("format-1-class", school.folder.path());
        for (Home &home : school.computers) {
            QVERIFY(chooseClassFolder(home.files(), school.folder.path(), false));
            home.reopen();
            QVERIFY(home->players.join("Robin"));
        }
        for (Home &home : school.computers) {
            const QSignalSpy notices(&home->store, &storage::Store::noticed);
            home->players.refresh();
            home->lists.refresh();
            for (const char *group : {"Blue", "Red"})
                QVERIFY(std::ranges::count(home->players.all(), group, &classroom::Player::group) > 0);
            QCOMPARE(home->lists.assignments().at(0).group, "Red");
            QCOMPARE(home->feats.starsAt(1), 3);
            QVERIFY(!home.files().classes.pin().hash.isEmpty());
            QCOMPARE(home->navigator.shown(core::GameKind::Hangman).kind(), "spelling");
            for (const auto &activity : home->navigator.all())
                activity->open();
            QCOMPARE(home->battleship.match()->game().seenBy(0).shots().size(), 3U);
            QCOMPARE(home->hangman.match()->round().moves().size(), 1U);
            QVERIFY(home->puzzle.record()->hasBegun() && home->spelling.standing().mastered == 1);
            QCOMPARE(home->spelling.record()->sitting.position(), 1);
            home->players.record(home->players.current().id, roundResult(1));
            QVERIFY(home->players.join("Ben Birch"));
            QCOMPARE(home->session.state().rival, "Sam");
            QVERIFY(home->players.join("Robin") && notices.isEmpty());
        }
        for (Home &home : school.computers) {
            home.files();
            home.reopen();
            QCOMPARE(home.tally(classroom::allRounds).played, 3);
        }
        for (const QString &file : filesUnder(":/fixtures/format-1-class"))
            QCOMPARE(readFile(school.folder.filePath(file.section(u'/', 3))), readFile(file));
    }

    void startingAddsNoFiles()
    {
        Home home;
        const auto filesAfterAStart = [&] {
            home.reopen();
            home->hangman.open();
            home.close();
            return filesUnder(home.path()) + filesUnder(home.place().local);
        };
        const QStringList files = filesAfterAStart();
        QCOMPARE(filesAfterAStart(), files);
    }

    void aSecondLoginOfTheGroupSavesToo()
    {
#ifdef Q_OS_UNIX
        if (geteuid() != 0)
            QSKIP("Only root can be two users");
        constexpr gid_t group = 65534;
        const QTemporaryDir all;
        QVERIFY(QProcess::execute("sh",
                                  {"-c", "chmod 777 $0 && mkdir -m 2770 $0/class && chgrp 65534 $0/class", all.path()})
                == 0);
        const mode_t usual = umask(077);
        for (const uid_t login : {65534, 65533}) {
            QVERIFY(setegid(group) == 0 && seteuid(login) == 0);
            {
                storage::Files files({all.filePath("class"), all.filePath(QString::number(login))});
                files.players.record(files.players.join("Ada").id, roundResult(1));
            }
            const int played = storage::Files({all.filePath("class"), all.filePath(QString::number(login))})
                                   .players.byName("Ada")
                                   .value_or(classroom::Player())
                                   .tallies.value(classroom::allRounds)
                                   .played;
            QVERIFY(seteuid(0) == 0 && setegid(0) == 0);
            QCOMPARE(played, login == 65534 ? 1 : 2);
        }
        umask(usual);
#else
        QSKIP("Needs POSIX permissions");
#endif
    }

    void theSameTryAtTwoComputersCountsTwice()
    {
        School school;
        auto &[first, second] = school.computers;
        startSitting(*first, {"owl", "cat", "dog"});
        spellNext(first->spelling, true);
        first.files();
        second->store.look();
        second->spelling.open();
        for (Home &home : school.computers) {
            spellNext(home->spelling, true);
            home.files();
        }
        QCOMPARE(triesIn(school.folder.path()), 3);
    }

    void aSubjectThatNamesAnotherFolderErasesNothing()
    {
        Home home;
        writeFile(home.path("../kept/letter.txt"), "Dear parents");
        QVERIFY(QDir().mkpath(home.path("players")));
        home.files().removals.erase({"../../kept", ""});
        QVERIFY(QFileInfo::exists(home.path("../kept/letter.txt")) && QFileInfo::exists(home.path("players")));
    }

    void filesOfTheSecondFormatOpenWhole()
    {
        Home home{QString()};
        home.close();
        unpackFixture("format-2", home.path());
        home.reopen();
        const QSignalSpy notices(&home.withoutWaiting().store, &storage::Store::noticed);
        QVERIFY(home->players.join("Robin"));
        QCOMPARE(tool::reportLines(home.path()).filter("Ada\t"),
                 QStringList({"Ada\tSpellings\tfriend\tlearning\t1\t0\tfrein", "Ada\tSpellings\tisland\tnew\t0\t0\t"}));
        const int played = home.tally(classroom::allRounds).played;
        QVERIFY(played > 0);
        QCOMPARE(home.files().games.finished(home->players.current().id, "hangman").size(), played);
        QVERIFY(home->players.join("Ada"));
        home->spelling.open();
        QCOMPARE(home->spelling.record()->setup.listId, "own/week");
        QVERIFY(notices.isEmpty());
    }

    void anInstallersClassFolderIsJoinedOnceItIsThere()
    {
        Home home;
        const QString shared = home.path("../class");
        home.close();
        QVERIFY(!storage::followPreset(home.place(), shared));
        QVERIFY(QDir().mkpath(shared));
        QVERIFY(storage::followPreset(home.place(), shared));
        home.reopen();
        QCOMPARE(home.files().folder.place().folder, shared);
        QVERIFY(home.files().players.byName("Robin"));
        // A teacher's later choice stands.
        QVERIFY(storage::chooseClassFolder(home.files(), {}, false));
        home.close();
        QVERIFY(storage::followPreset(home.place(), shared));
        home.reopen();
        QVERIFY(!home.files().classFolder);
    }
};

const Suite suite("sharing", [] { return new SharingTest; });

} // namespace tests::sharingsuite

#include "sharingtest.moc"
