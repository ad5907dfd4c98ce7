#include "support/school.h"
#include "storage/listformat.h"
#include "storage/moving.h"
#include "support/play.h"
#include "support/suites.h"
#include "tool/report.h"

#include <QTest>

namespace tests::schoolsuite {

class SchoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondRegisterFindsItsPupilsAndAsksAboutNamesakes()
    {
        Home home;
        fillSchool(*home, 4, 0);
        const auto kindsOf = [&](const QStringList &names, const QString &className) {
            std::vector<lists::Pupil> pupils;
            for (const QString &name : names)
                pupils.push_back({.name = name.section(u'@', 0, 0),
                                  .group = name.section(u'@', 1),
                                  .written = {},
                                  .className = className});
            const storage::Intake intake = storage::intakeOf(pupils, home->players.all(), home->players.school());
            QStringList kinds;
            for (const storage::Arrival &arrival : intake.arrivals)
                kinds << QStringList{"joins", "stays", "moves", "asks " + arrival.freeName}.at(arrival.kind);
            for (const classroom::Player &leaver : intake.leavers)
                kinds << "left " + leaver.name;
            return kinds.join(u'|');
        };
        home->players.rename(home.files().players.byName("Ben Ash")->id, "Benny");
        QCOMPARE(kindsOf({"Ada Ash", "BEN ASH", "Chloé Ash", "Ivy Oak"}, "3b"), "stays|stays|stays|joins|left Dev Ash");
        QCOMPARE(kindsOf({"Ada Ash", "Ivy Oak", "Kit Yew"}, "3C"), "asks Ada Ash (3C)|joins|joins");
        QCOMPARE(kindsOf({"Ada Ash"}, "3C"), "asks Ada Ash (3C)");
        QVERIFY(kindsOf({"Ada Ash", "Ivy Oak", "Kit Yew"}, "3B").startsWith("asks"));
        QCOMPARE(kindsOf({"Ada Ash", "Ben Ash", "Dev Ash"}, "4B"), "moves|moves|moves");
        home->players.enrol({{"Ada Ash (3C)", {}, "3C", "Ada Ash"}});
        QCOMPARE(kindsOf({"Ada Ash"}, "3C"), "stays");

        QCOMPARE(kindsOf({"Jo Fir", "Jo Fir"}, "5A"), "joins|joins");
        home->players.enrol({{"Jo Fir", "Red", "5A", "Jo Fir"}, {"Jo Fir 2", "Blue", "5A"}});
        QCOMPARE(kindsOf({"Jo Fir", "Jo Fir"}, "5A"), "stays|stays");
        QCOMPARE(kindsOf({"Jo Fir@Blue"}, "5A"), "stays|left Jo Fir");
        QCOMPARE(kindsOf({"Jo Fir"}, "5A"), "asks Jo Fir 3|left Jo Fir|left Jo Fir 2");
    }

    void aNewGroupKeepsItsPupilsPlan()
    {
        Home home;
        fillSchool(*home, 6, 0);
        const auto listOf = [&](const char *name) {
            return home.files().listsSetFor(*home.files().players.byName(name)).join(u' ');
        };
        const QString owls = listOf("Ben Ash");
        home->players.putInGroup({home.files().players.byName("Ben Ash")->id}, "Wrens");
        home->players.putInGroup({home.files().players.byName("Ada Ash")->id}, "Wrens");
        QCOMPARE(QStringList({listOf("Ben Ash"), listOf("Ada Ash"), listOf("Dev Ash")}),
                 QStringList({owls, owls, "en/spelling-year-2-week-01"}));
    }

    void aListSetBeforeThereWasAPlanStaysSet()
    {
        Home home;
        home->lists.setAssigned({"en/farm", {}, "Robins"}, true);
        fillSchool(*home, 1, 0);
        QCOMPARE(home.files().listsSetFor(*home.files().players.byName("Ada Ash")),
                 QStringList({"en/spelling-year-2-week-01", "en/farm"}));
    }

    void theClassFixtureOpensWhole()
    {
        Home home(QString(), 1, {.today = [] { return QDate(2026, 12, 31); }});
        home.close();
        unpackFixture("format-2-class", home.path());
        home.reopen();
        QCOMPARE(tool::markLines(home.path()),
                 QStringList{"Ada Ash\tYear 2, week 1: Endings -dge and -ge\t2026-12-31\t7\t10"});
        QVERIFY(home->players.join("Cy Cedar"));
        const classroom::SchoolClass own = home->players.ownClass();
        QVERIFY(own.name == u"3B" && own.signsIn && !own.allowsGallows && own.allowsNetwork);
        QCOMPARE(own.plan.listAt("Owls", classroom::weekOf(QDate(2027, 1, 18))), "en/spelling-year-2-week-03");
        // Cards have been printed.
        QCOMPARE(signInOf(home->players.current(), own), classroom::SignIn({4, 2}));
        home->spelling.followTests(false);
        QCOMPARE(home->spelling.record()->sitting.position(), 2);

        words::WordList sent =
            **storage::takeHomework(home.files(), home->players.current().id, home.path("week.pencillist"), "en");
        QCOMPARE(sent.entries.at(2).sentence, "I was late because the bus broke down.");
        sent.id = "own/24bc2538fc24";
        QVERIFY(home.files().lists.save(sent));
        QCOMPARE(storage::readResults(home.files(), home.path("home.pencilresults"))->name, "Amelia Brown");
    }

    void theGamesFixtureOpensWhole()
    {
        Home home(QString(), 1, {.today = [] { return QDate(2027, 1, 1); }});
        home.close();
        unpackFixture("format-2-games", home.path());
        home.reopen();
        QVERIFY(home->players.join("Robin"));
        home->five.start();
        QVERIFY(home->five.record()->game.found() == 1 && home->five.record()->game.livesLeft() == 14);
        home->battleship.sailTo(1);
        QVERIFY(home->battleship.match()->setup().rules.land.cells.count() == 7
                && home->battleship.match()->game().volleys().size() == 2);
        home->puzzle.start({6, battleship::puzzle::Grade::Hard});
        QVERIFY(home->puzzle.record()->sheet.pencilled() == battleship::puzzle::bitOf({0, 0})
                && home->puzzle.record()->spentMs == 4462);
    }

    void aTestLapsesWithItsWeek()
    {
        QDate today(2027, 1, 15);
        Home home("Robin", 1, {.today = [&] { return today; }});
        fillSchool(*home, 4, 0);
        openTestFor(*home, "Ada Ash");
        const auto tested = [&](const char *name) {
            return home.files().testedWords(home.files().players.byName(name)->id).size();
        };
        QCOMPARE(QList({tested("Ada Ash"), tested("Ben Ash"), tested("Robin")}), QList<qsizetype>({10, 10, 0}));
        today = today.addDays(3);
        QCOMPARE(tested("Ada Ash"), 0);
    }

    void marksAndThePlanMoveToAClassFolderAndAreErasedWithTheirPupil()
    {
        Home home;
        fillSchool(*home, 3, 2);
        const QStringList marks = tool::markLines(home.path());
        const QTemporaryDir shared;
        QVERIFY(marks.size() > 3 && storage::chooseClassFolder(home.files(), shared.path(), true));
        QCOMPARE(tool::markLines(shared.path()), marks);
        QCOMPARE(storage::Files({.folder = shared.path(), .isReadOnly = true}).school.stored().classes,
                 home.files().school.stored().classes);
        const QString id = home.files().players.byName("Ada Ash")->id;
        const QString journal = home.files().folder.absolute(home.files().folder.own("marks/journal.log"));
        QVERIFY(readFile(journal).contains(id.toUtf8()));
        home.files().removals.erase({id});
        QVERIFY(!readFile(journal).contains(id.toUtf8()));
    }

    void resultsFromHomeReachTheRightPupilOnce()
    {
        Home school;
        const QString classId = fillSchool(*school, 8, 0);
        const words::SharedList list =
            school.files().lists.save({"own/9", "Week 9", "en", {{"owl", {}}, {"knee", {}}}})->list;
        const spelling::Day today = school.files().school.today();
        for (const char *group : {"Robins", "Owls"})
            school.files().school.plan(classId, group, classroom::weekOf(today), {list->id});
        writeFile(school.path("../week.pencillist"), storage::portableList(*list));
        const auto sentBy = [&](const QString &name) {
            Home home(name);
            const QString id = home->players.current().id;
            const QString own = (*storage::takeHomework(home.files(), id, school.path("../week.pencillist"), "en"))->id;
            home.files().progress.learn(id, own, "1", spelling::Attempt{"knee", today, "nee"});
            home.files().progress.learn(id, "en/farm", "2", spelling::Attempt{"cow", today, "private"});
            const QByteArray file = storage::resultsForSchool(home.files(), id);
            writeFile(school.path("../results"), file);
            return file;
        };
        const auto read = [&] { return storage::readResults(school.files(), school.path("../results")); };
        const auto idOf = [&](const char *name) { return school.files().players.byName(name)->id; };
        QVERIFY(!sentBy("ben").contains("private"));
        QCOMPARE(read()->playerId, idOf("Ben Ash"));
        // The miss at home came first, whenever it arrives.
        QTest::qSleep(5);
        school.files().progress.learn(idOf("Ben Ash"), list->id, "3", spelling::Attempt{"knee", today + 1});
        QCOMPARE(QList({addResults(school.files(), *read()), addResults(school.files(), *read())}), QList({1, 0}));
        const spelling::Progress knee = school.files().progress.notebook(idOf("Ben Ash"), list->id)["knee"];
        QCOMPARE(QList({knee.tries, knee.goodDays}), QList({2, 1}));

        const QByteArray ada = sentBy("Ada");
        storage::HomeResults unknown = *read();
        QCOMPARE(unknown.playerId, "");
        for (const char *name : {"Ada Ash", "Ada Birch"}) {
            unknown.playerId = idOf(name);
            addResults(school.files(), unknown);
        }
        QVERIFY(school.files().progress.notebook(idOf("Ada Ash"), list->id).isEmpty());
        QCOMPARE(read()->playerId, idOf("Ada Birch"));
        writeFile(school.path("../results"), QByteArray(ada).replace("\"nee", "\"knee"));
        QCOMPARE(read().error(), storage::ResultsFault::Damaged);
    }
};

const Suite suite("school", [] { return new SchoolTest; });

} // namespace tests::schoolsuite

#include "schooltest.moc"
