#include "support/play.h"
#include "support/suites.h"
#include "tool/report.h"

namespace tests::spellingsuite {

using spelling::Sitting;
using spelling::Way;

/// A home whose date a test can set, counted from a Monday.
struct Week {
    std::shared_ptr<int> day = std::make_shared<int>(0);
    Home home{"Robin", 1, {.today = [day = day] { return QDate(2026, 3, 2).addDays(*day); }}};

    const Sitting &sitting() { return home->spelling.record()->sitting; }

    void sitOn(int when, const std::function<bool(const QString &)> &isRight)
    {
        *day = when;
        home->spelling.startAgain();
        while (sitting().step() != Sitting::Step::Finished)
            spellNext(home->spelling, sitting().current().timesAsked > 0 || isRight(sitting().current().entry.word));
    }

    QStringList report()
    {
        home.files();
        return tool::reportLines(home.path());
    }
};

class SpellingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:

    void aMistakeIsCopiedOnceAndComesBack()
    {
        Home home;
        startSitting(*home, {"owl", "cat", "dog", "hen", "fox", "ant"});
        const auto sitting = [&]() -> const Sitting & { return home->spelling.record()->sitting; };
        const QString missed = sitting().current().entry.word;
        QVERIFY(!home->spelling.check(missed));
        home->spelling.play(Sitting::Move::Cover);
        QVERIFY(!home->spelling.check(" "));
        QVERIFY(home->spelling.check("xx") && home->spelling.check("yy"));
        home.reopen();
        home->spelling.open();
        QCOMPARE(sitting().step(), Sitting::Step::Correcting);
        QVERIFY(home->spelling.check(missed));
        home->spelling.play(Sitting::Move::Next);
        QStringList asked;
        for (; sitting().step() != Sitting::Step::Finished; spellNext(home->spelling, true))
            asked << sitting().current().entry.word;
        QCOMPARE(asked.indexOf(missed), 3);
        QCOMPARE(sitting().starsEarned(), 5);
        QCOMPARE(tool::reportLines(home.path()).first(), "Robin\tWeek 9\t" + missed + "\tlearning\t2\t1\txx");
    }

    void aTestAsksEachWordOnceWithNoSecondLook()
    {
        Home home;
        startSitting(*home, {"owl", "cat", "dog"}, Way::Test);
        home->spelling.play(Sitting::Move::Look);
        home->spelling.play(Sitting::Move::Cover);
        QVERIFY(!home->spelling.record()->sitting.allows(Sitting::Move::Look));
        int asked = 0;
        while (spellNext(home->spelling, false))
            ++asked;
        QCOMPARE(asked, 3);
    }

    void mondaysListIsMasteredByFridayAndReturnsWeeksLater()
    {
        Week week;
        startSitting(*week.home, {"because", "friend"});
        for (int day = 0; day < 5; ++day) {
            QCOMPARE(week.home->spelling.standing().mastered, day < 3 ? 0 : 1);
            week.sitOn(day, [&](const QString &word) { return word == u"because" || day > 1; });
        }
        QCOMPARE(week.report(), QStringList({"Robin\tWeek 9\tfriend\tmastered\t7\t5\tfrien",
                                             "Robin\tWeek 9\tbecause\tmastered\t3\t3\t"}));
        for (const auto &[day, due] : {std::pair(10, 0), {16, 1}, {18, 2}}) {
            *week.day = day;
            week.home->spelling.startAgain();
            QCOMPARE(week.home->spelling.standing().due, due);
        }
    }

    void eachDayOfLearningIsAnotherStep()
    {
        Week week;
        startSitting(*week.home, {"because", "friend"}, Way::Learn);
        QStringList days;
        for (int day = 0; day < 4; ++day) {
            QMap<QString, QString> stages;
            week.sitOn(day, [&](const QString &word) {
                stages[word] = nameOf(week.sitting().current().stage);
                return word == u"because" || day > 0;
            });
            days << stages.values().join(u' ');
        }
        QCOMPARE(days, QStringList({"meet meet", "build meet", "write build", "write"}));
        QCOMPARE(week.home->spelling.standing().mastered, 2);
    }

    void aWordThatWasOnShowIsNotMastered()
    {
        for (const Way way : {Way::Look, Way::Listen, Way::Learn})
            for (const Sitting::Move::Kind peek : {Sitting::Move::Look, Sitting::Move::Study, Sitting::Move::Cover}) {
                Home home;
                startSitting(*home, {"because"}, way);
                passGoodDays(*home, 2);
                home->spelling.play(peek);
                spellNext(home->spelling, true);
                QCOMPARE(home->spelling.standing().mastered, peek == Sitting::Move::Cover ? 1 : 0);
            }
    }

    void threeMissedWordsADayComeBackFromEarlierLists()
    {
        Week week;
        startSitting(*week.home, {"knee", "knot", "knit", "know", "knob"}, Way::Learn);
        week.sitOn(0, [](const QString &) { return false; });
        const QString earlier = week.home->spelling.record()->setup.listId;
        *week.day = 7;
        startSitting(*week.home, {"owl", "cat"}, Way::Learn);
        QCOMPARE(week.sitting().words().size(), 5U);
        week.sitOn(7, [](const QString &) { return true; });
        week.home->spelling.startAgain();
        QCOMPARE(week.sitting().words().size(), 2U);
        QCOMPARE(std::ranges::count(week.home.files().progress.notebook(week.home->players.current().id, earlier), 1,
                                    &spelling::Progress::goodDays),
                 3);
    }

    void aSkippedWordIsNoTryAndStaysAway()
    {
        Week week;
        startSitting(*week.home, {"owl"}, Way::Learn);
        week.home->spelling.play(Sitting::Move::Skip);
        QCOMPARE(week.sitting().step(), Sitting::Step::Finished);
        QCOMPARE(week.report(), QStringList());
        week.home->spelling.startAgain();
        week.home->spelling.play(Sitting::Move::Cover);
        QVERIFY(week.home->spelling.check("oul"));
        week.home->spelling.play(Sitting::Move::Skip);
        QCOMPARE(week.sitting().step(), Sitting::Step::Finished);
    }

    void hangmanMastersNothingButALostWordFallsDue()
    {
        Home home;
        storage::ProgressFiles &files = home.files().progress;
        const QString id = home->players.current().id;
        for (int round = 0; round < 9; ++round)
            files.learn(id, "own/1", QString::number(round), hangman::Lesson{"owl", true, 6, 6});
        QCOMPARE(files.notebook(id, "own/1").value("owl").standing(), spelling::Standing::Learning);
        files.learn(id, "own/1", "try", spelling::Attempt{"owl", 7});
        QVERIFY(!files.notebook(id, "own/1").value("owl").isDue(7));
        files.learn(id, "own/1", "lost", hangman::Lesson{"owl", false, 0, 6});
        QVERIFY(files.notebook(id, "own/1").value("owl").isDue(7));
    }

    void aSittingFollowsItsCorrectedList()
    {
        for (const bool isClosedMeanwhile : {true, false}) {
            Week week;
            startSitting(*week.home, {"freind", "owl", "cat"});
            week.home->spelling.play(Sitting::Move::Cover);
            const words::SharedList typo = *week.home.files().lists.load(week.home->lists.own().at(0).id, {});
            words::WordList mended = *typo;
            mended.entries[0].word = "friend";
            if (isClosedMeanwhile) {
                week.home.close();
                QVERIFY(storage::Files(week.home.place()).lists.save(mended, *typo));
                week.home.reopen();
                week.home->spelling.open();
            } else {
                week.home->lists.save(std::make_shared<words::WordList>(mended), typo);
            }
            QStringList asked;
            for (const Sitting::Word &word : week.sitting().words())
                asked << word.entry.word;
            asked.sort();
            QCOMPARE(asked, QStringList({"cat", "friend", "owl"}));
        }
    }

    void aCorrectionKeepsTheStarsOfOtherWords()
    {
        Week week;
        startSitting(*week.home, {"freind", "beleive"});
        spellNext(week.home->spelling, true);
        const words::SharedList typos = *week.home.files().lists.load(week.home->lists.own().at(0).id, {});
        words::WordList mended = *typos;
        const QString word = QString(week.sitting().current().entry.word).replace("ei", "ie");
        std::ranges::find(mended.entries, week.sitting().current().entry.word, &words::Entry::word)->word = word;
        week.home->lists.save(std::make_shared<words::WordList>(mended), typos);
        QCOMPARE(week.sitting().current().entry.word, word);
        QCOMPARE(week.sitting().starsEarned(), 1);
    }

    void aNewClueLeavesTheSittingWhereItWas()
    {
        Week week;
        startSitting(*week.home, {"owl\tA fish", "emu\tA fish"});
        spellNext(week.home->spelling, true);
        const words::SharedList before = *week.home.files().lists.load(week.home->lists.own().at(0).id, {});
        words::WordList mended = *before;
        mended.entries[0].clue = mended.entries[1].clue = "A bird";
        week.home->lists.save(std::make_shared<words::WordList>(mended), before);
        QCOMPARE(week.sitting().position(), 1);
        QCOMPARE(week.sitting().current().entry.clue, "A bird");
    }

    void aNewlyChosenLevelIsTaken()
    {
        Home home;
        home->spelling.start({words::dictionaryId, Way::Look, words::WordLevel::Easy});
        spellNext(home->spelling, true);
        home->spelling.start({words::dictionaryId, Way::Look, words::WordLevel::Hard});
        QCOMPARE(home->spelling.record()->setup.level, words::WordLevel::Hard);
    }

    void aCapitalCountsOnlyWhereItIsNeeded_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("needed");
        QTest::newRow("as a sentence") << "Because friend people" << "";
        QTest::newRow("all with a capital") << "Because Friend Zorp" << "";
        QTest::newRow("all in capitals") << "ZORP BLICK" << "";
        QTest::newRow("names") << "London Zorp river" << "London Zorp";
        QTest::newRow("a day among others") << "Because Wednesday People" << "Wednesday";
    }

    void aCapitalCountsOnlyWhereItIsNeeded()
    {
        QFETCH(QString, list);
        Week week;
        startSitting(*week.home, list.split(u' '), Way::Test);
        while (week.sitting().step() != Sitting::Step::Finished)
            QVERIFY(week.home->spelling.check(week.sitting().current().entry.word.toLower()));
        QStringList wrong;
        for (const Sitting::Word &word : week.sitting().words())
            if (!word.wasRight)
                wrong << word.entry.word;
        wrong.sort();
        QTEST(wrong.join(u' '), "needed");
    }
};

const Suite suite("spelling", [] { return new SpellingTest; });

} // namespace tests::spellingsuite

#include "spellingtest.moc"
