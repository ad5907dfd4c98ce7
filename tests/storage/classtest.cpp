#include "lists/reader.h"
#include "play/today/overview.h"
#include "storage/listformat.h"
#include "support/play.h"
#include "support/suites.h"
#include "tool/report.h"

namespace tests::classsuite {

class ClassTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void newPupilsAreDealtDifferentFaces()
    {
        Home home;
        const classroom::Player known = home->players.current();
        std::vector<storage::Enrolment> pupils{{known.name}};
        for (const char *name : {"Ivy", "Ada", "Sam 2", "Eve", "Cy", "Sam", "Dot", "Flo"})
            pupils.push_back({name});
        home->players.enrol(pupils);
        QSet<int> faces;
        for (const storage::Enrolment &pupil : pupils)
            faces << home.files().players.byName(pupil.name).value().face;
        QCOMPARE(faces.size(), 9);
        QCOMPARE(home.files().players.byId(known.id).value().face, -1);
    }

    void aSetListReachesItsGroupAndTheReportNamesTheIdle()
    {
        Home home;
        home->players.enrol({{"Ada", "Red"}, {"Ben", "Blue"}});
        startSitting(*home, {"owl", "cat"});
        spellNext(home->spelling, false);
        const words::ListSummary list = home->lists.own().at(0);
        home->lists.setAssigned({list.id, {}, "Red"}, true);
        const classroom::ClassReport report = home.files().reportOn(list, home->players.all());
        QCOMPARE(report.pupils.size(), 2U);
        QVERIFY(report.pupils[0].name == u"Ada" && !report.pupils[0].hasStarted() && report.pupils[1].hasStarted());
        QCOMPARE(report.commonestMisspellings.at(0).misspelling, report.hardestWords.at(0).word.chopped(1));
        QCOMPARE(tool::reportLines(home.path()).filter("\tnew\t0\t0\t").size(), 2);
        for (const auto &[name, isSet] : {std::pair("Ben", false), {"Ada", true}}) {
            QVERIFY(home->players.join(name));
            const classroom::Player player = home->players.current();
            QCOMPARE(play::overviewOf(home.files(), player, "en", QDate::currentDate()).schoolwork.has_value(), isSet);
        }
    }

    void aListGoesHomeWhole()
    {
        words::WordList list = *listOf({"Week 4", "#tag\tA clue, with \"signs\"", "élève"}, "fr");
        list.title = "Dictée 3";
        const auto read = lists::readList({storage::portableList(list)});
        QCOMPARE(read->list.entries, list.entries);
        QVERIFY(read->list.title == list.title && read->list.language == u"fr" && read->doubts.empty());
    }

    void removalsCanBeUndoneWithAllThatWentWithThem()
    {
        Home home;
        startSitting(*home, {"owl", "cat"});
        spellNext(home->spelling, false);
        const classroom::Player robin = home->players.current();
        home->players.record(robin.id, roundResult(2));
        home.files();
        const QStringList before = tool::reportLines(home.path());
        QVERIFY(home->players.join("Sam"));
        home->lists.remove(QString(home->lists.own().at(0).id));
        home->players.remove({robin.id});
        home.files();
        QVERIFY(tool::reportLines(home.path()).isEmpty());
        home.reopen();
        home->players.refresh();
        home->lists.refresh();
        home->players.undoRemoval();
        home->lists.undoRemoval();
        home.reopen();
        QCOMPARE(tool::reportLines(home.path()), before);
        QCOMPARE(home.files().players.history(robin.id).size(), 1U);
    }

    void thePinIsHashedAndWrongTriesAreSlowed()
    {
        Home home;
        qint64 now = 1000;
        storage::PinLock lock(home->store, [&now] { return now; });
        const auto verdictOn = [&](const QString &pin) {
            storage::PinLock::Verdict verdict;
            lock.check(pin).then(this, [&](const storage::PinLock::Verdict &given) { verdict = given; });
            home.files();
            return verdict;
        };
        lock.set("97531086");
        QVERIFY(verdictOn("97531086").isRight);
        const QByteArray journal = readFile(home.files().folder.absolute(home.files().folder.own("class/journal.log")));
        QVERIFY(journal.contains("hash") && !journal.contains("97531086"));
        QCOMPARE(QList({verdictOn("1").waitSeconds, verdictOn("2").waitSeconds, verdictOn("3").waitSeconds}),
                 QList({0, 0, 4}));
        QVERIFY(!verdictOn("97531086").isRight);
        now += 4;
        QCOMPARE(verdictOn("4").waitSeconds, 8);
        now -= 100'000;
        QVERIFY(verdictOn("97531086").isRight);
    }

    void twoCopiesOnOneFolderLoseNoTriesOrSetLists()
    {
        Home home;
        startSitting(*home, {"owl"});
        const QString listId = home->lists.own().at(0).id;
        app::AppModel other(home.place(), 2);
        QVERIFY(other.players.join("Robin"));
        other.store.waitUntilIdle();
        other.spelling.start({listId});
        other.lists.setAssigned({listId, {}, "Red"}, true);
        home->lists.setAssigned({listId, {}, "Blue"}, true);
        other.store.waitUntilIdle();
        spellNext(other.spelling, true);
        spellNext(home->spelling, false);
        other.store.waitUntilIdle();
        home->store.look();
        QCOMPARE(home.files().classes.assignments().size(), 2U);
        QCOMPARE(tool::reportLines(home.path()), QStringList{"Robin\tWeek 9\towl\tlearning\t2\t1\tow"});
    }

    void numbersInTitlesAndNamesAreInOrder()
    {
        Home home;
        for (const QString number : {"10", "2"}) {
            QVERIFY(home.files().lists.save({storage::ListFiles::newOwnId(), "Week " + number, "en", {{"owl", {}}}}));
            home->players.enrol({{"Pupil " + number, "Table " + number}});
        }
        QCOMPARE(home.files().lists.own().at(0).title, "Week 2");
        QCOMPARE(home->players.all().at(0).name, "Pupil 2");
        QCOMPARE(classroom::groupsOf({}, home->players.all()).at(1).name, "Table 2");
    }
};

const Suite suite("class", [] { return new ClassTest; });

} // namespace tests::classsuite

#include "classtest.moc"
