#include "hangman/spelling/marking.h"
#include "lists/reader.h"
#include "lists/register.h"
#include "storage/listformat.h"
#include "support/play.h"
#include "support/suites.h"
#include "tool/report.h"

namespace tests::spellingsuite {

using hangman::Sitting;
using hangman::Way;

QString marksOf(const hangman::MarkedWord &letters)
{
    QString text;
    for (const hangman::MarkedLetter &letter : letters)
        text += letter.differs ? u'[' + letter.text + u']' : letter.text;
    return text;
}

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
    void marking_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("word");
        QTest::addColumn<bool>("isRight");
        for (const QString pair :
             {"Because because", "BECAUSE because", "PARIS Paris", "STRASSE Straße", "Élève élève"})
            QTest::newRow(qPrintable(pair)) << pair.section(u' ', 0, 0) << pair.section(u' ', 1) << true;
        for (const QString pair : {"cafe café", "dont don't", "xray x-ray", "paris Paris", "beCause because", "i I",
                                   "Strasse Straße", "CAFE café"})
            QTest::newRow(qPrintable(pair)) << pair.section(u' ', 0, 0) << pair.section(u' ', 1) << false;
    }

    void marking()
    {
        QFETCH(QString, written);
        QFETCH(QString, word);
        QTEST(hangman::isSpeltRight(written, word, hangman::Alphabet()), "isRight");
    }

    void onlyTheDifferenceIsMarked()
    {
        const hangman::Comparison near = hangman::compareSpellings("Harber", "harbour", hangman::Alphabet());
        QCOMPARE(marksOf(near.written) + u' ' + marksOf(near.word), "Harb[e]r harb[o][u]r");
        QVERIFY(near.isNear());
        QVERIFY(!hangman::compareSpellings("dog", "harbour", hangman::Alphabet()).isNear());
    }

    void masteryTakesThreeFirstTriesOnThreeDays()
    {
        hangman::SpellingProgress progress;
        for (int again = 0; again < 5; ++again)
            progress.add({"owl", 1});
        QCOMPARE(progress.goodDays, 1);
        progress.add({"owl", 2, {}, true});
        progress.add({"owl", 2});
        QCOMPARE(progress.goodDays, 1);
        progress.add({"owl", 3});
        progress.add({"owl", 4});
        QVERIFY(progress.isMastered() && !progress.isDue(17) && progress.isDue(18));
        progress.add({"owl", 4, "oul"});
        progress.add({"owl", 4});
        QVERIFY(progress.goodDays == 0 && progress.isDue(5));
    }

    void aClockThatIsSetBackLosesNothingAndCountsNoDayTwice()
    {
        hangman::SpellingProgress progress;
        progress.add({"owl", 10});
        progress.add({"owl", 4000});
        QVERIFY(progress.isDue(11));
        progress.add({"owl", 10});
        QCOMPARE(progress.goodDays, 2);
        progress.add({"owl", 11});
        QVERIFY(progress.isMastered());
    }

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

    void hangmanMastersNothingButALostWordFallsDue()
    {
        hangman::Deck deck;
        for (int round = 0; round < 9; ++round)
            deck.learn({"owl", true, 6, 6});
        QCOMPARE(deck.cards["owl"].standing(), hangman::Standing::Learning);
        deck.cards["owl"].spelling.add({"owl", 7});
        QVERIFY(!deck.cards["owl"].spelling.isDue(7));
        deck.learn({"owl", false, 0, 6});
        QVERIFY(deck.cards["owl"].spelling.isDue(7));
    }

    void aListInCapitalsIsNotAListOfNames()
    {
        for (const auto &[words, isForgiven] :
             {std::pair(QStringList{"Because", "Friend"}, true), {{"ZORP"}, true}, {{"London", "Paris"}, false}}) {
            Home home;
            startSitting(*home, words);
            home->spelling.play(Sitting::Move::Cover);
            QVERIFY(home->spelling.check(home->spelling.record()->sitting.current().entry.word.toLower()));
            QCOMPARE(home->spelling.record()->sitting.step() == Sitting::Step::Right, isForgiven);
        }
    }

    void cluesAndPicturesAreBorrowed()
    {
        const storage::Glossary english("en");
        QVERIFY(!english.clueFor("fox").isEmpty() && english.clueFor("Foxes") == english.clueFor("fox"));
        QVERIFY(!english.clueFor("harbour").isEmpty() && english.clueFor("zorp").isEmpty());
        QVERIFY(!storage::Glossary("de").clueFor("Hunde").isEmpty());
        QVERIFY(storage::pictureOf("Rabbit", "en").endsWith(".png") && storage::pictureOf("arm", "de").isEmpty());
        for (const char *language : {"en", "de", "es", "fr", "it"})
            QVERIFY(storage::resourceRows(QString(":/pictures/%1.tsv").arg(language)).size() >= 300);
    }

    void englishFollowsTheChosenSpelling()
    {
        using storage::Dialect;
        const auto has = [](const QString &id, Dialect dialect, const QString &word) {
            return std::ranges::count((*storage::loadBuiltInList(id, dialect))->entries, word, &hangman::Entry::word);
        };
        QCOMPARE(has(hangman::dictionaryId, Dialect::British, "colour"), 1);
        QCOMPARE(has(hangman::dictionaryId, Dialect::British, "color"), 0);
        QCOMPARE(has(hangman::dictionaryId, Dialect::British, "dialogue"), 1);
        QCOMPARE(has("en/spelling-england-3-4", Dialect::American, "centre"), 1);
        QCOMPARE(storage::respell("Colors, gray", Dialect::British), "Colours, grey");
        QCOMPARE(storage::dialectOf(QLocale("en_AU")), Dialect::British);
        QCOMPARE(storage::dialectOf(QLocale("en_US")), Dialect::American);
    }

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
        home->players.edit(home->players.current().id, [](storage::Player &player) { player.isBeginner = true; });
        home.reopen();
        home->hangman.newRound({.listId = "en/animals"});
        QVERIFY(home->hangman.match()->round().opening().keyboard.size() <= 16);
        QVERIFY(home->hangman.match()->guess(home->hangman.match()->hiddenWord()));
        QCOMPARE(home.tally(storage::allRounds).won, 1);
        QCOMPARE(home.tally(storage::hilltopRounds).played, 0);
    }

    void theEasyTricksterSettlesAndOffersItsClue()
    {
        Home home;
        home->hangman.newRound({.mode = hangman::Mode::Trickster});
        match::HangmanMatch &round = *home->hangman.match();
        QVERIFY(!round.hasClue());
        QVERIFY(round.guess("q") && round.guess("x"));
        QVERIFY(eventually([&] { return round.round().moves().size() == 2; }));
        const QString held = round.hiddenWord();
        QVERIFY(round.hasClue() && round.guess(held));
        QCOMPARE(round.round().winner(), 0);
    }

    void registersAreReadAsPeopleHaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const QString both = "Ada Ash|Ben Birch";
        QTest::newRow("numbered") << "Class 4B register\n1. Ada Ash\n2. Ben Birch" << both;
        QTest::newRow("surname first") << "1. Ash, Ada\n2. Birch, Ben" << both;
        QTest::newRow("two columns") << "Ada\tAsh\nBen\tBirch" << both;
        QTest::newRow("named columns") << "No,Surname,Forename,Class\n1,Ash,Ada,4B\n2,Birch,Ben,4C"
                                       << "Ada Ash@4B|Ben Birch@4C";
        QTest::newRow("German") << "Name;Vorname\nAsh;Ada\nBirch;Ben" << both;
        QTest::newRow("capitals") << "ASH Ada\nBIRCH Ben" << both;
        QTest::newRow("quoted") << "Name,DOB\n\"Ash, Ada\",1/2/2018\n\"Birch, Ben\",3/4/2018" << both;
        QTest::newRow("side by side") << "1. Ada Ash\t3. Cy Cedar\n2. Ben Birch" << "Ada Ash|Cy Cedar|Ben Birch";
        QTest::newRow("one line") << "Ada, Ben, Cy" << "Ada|Ben|Cy";
        QTest::newRow("namesakes") << "Ada\nBen\nada" << "Ada|Ben|ada 2";
    }

    void registersAreReadAsPeopleHaveThem()
    {
        QFETCH(QString, text);
        const auto found =
            lists::readRegister([&](const lists::Choices &choices) { return lists::readGrid({{}, text}, choices); });
        QStringList names;
        for (const lists::Pupil &pupil : found->pupils)
            if (pupil.isKept)
                names << (pupil.group.isEmpty() ? pupil.name : pupil.name + u'@' + pupil.group);
        QTEST(names.join(u'|'), "names");
    }

    void newPupilsAreDealtDifferentFaces()
    {
        Home home;
        const storage::Player known = home->players.current();
        std::vector<storage::Player> pupils{known};
        for (const char *name : {"Ivy", "Ada", "Sam 2", "Eve", "Cy", "Sam", "Dot", "Flo"})
            pupils.push_back({{}, name, 0, {}, {}});
        home->players.enrol(pupils, this, [] {});
        QSet<int> faces;
        for (const storage::Player &pupil : pupils)
            faces << home.files().players.byName(pupil.name).value().face;
        QCOMPARE(faces.size(), 9);
        QCOMPARE(home.files().players.byId(known.id).value().face, -1);
    }

    void aSetListReachesItsGroupAndTheReportNamesTheIdle()
    {
        Home home;
        home->players.enrol({{{}, "Ada", 0, {}, {}, "Red"}, {{}, "Ben", 0, {}, {}, "Blue"}}, this, [] {});
        startSitting(*home, {"owl", "cat"});
        spellNext(home->spelling, false);
        const storage::ListSummary list = home->lists.own().at(0);
        home->lists.setAssigned({list.id, {}, "Red"}, true);
        const storage::ClassReport report = storage::classReport(home.files(), list, home->players.all());
        QCOMPARE(report.pupils.size(), 2U);
        QVERIFY(report.pupils[0].name == u"Ada" && !report.pupils[0].hasStarted() && report.pupils[1].hasStarted());
        QCOMPARE(report.commonestMisspellings.at(0).misspelling, report.hardestWords.at(0).word.chopped(1));
        QCOMPARE(tool::reportLines(home.path()).filter("\tnew\t0\t0\t").size(), 2);
        for (const auto &[name, isSet] : {std::pair("Ben", false), {"Ada", true}}) {
            bool hasStarted = false;
            QVERIFY(home->players.join(name));
            home->spelling.startSetList(this, [&] { hasStarted = true; });
            home.files();
            QCOMPARE(hasStarted, isSet);
        }
    }

    void aListGoesHomeWhole()
    {
        hangman::WordList list = *listOf({"Week 4", "#tag\tA clue, with \"signs\"", "élève"}, "fr");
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
        const storage::Player robin = home->players.current();
        home->players.record(robin.id, robin.name, roundResult(2));
        home.files();
        const QStringList before = tool::reportLines(home.path());
        QVERIFY(home->players.join("Sam"));
        home->lists.remove(QString(home->lists.own().at(0).id));
        home->players.remove(robin.id);
        home.files();
        QVERIFY(tool::reportLines(home.path()).isEmpty() && !QFileInfo::exists(home.path("players/" + robin.id)));
        home->players.undoRemoval(this, [](const validation::Accepted &) {});
        home->lists.undoRemoval();
        home.reopen();
        QCOMPARE(tool::reportLines(home.path()), before);
        QCOMPARE(home.files().players.history(robin.id).size(), 1U);
    }

    void thePinIsHashedAndWrongTriesAreSlowed()
    {
        Home home;
        qint64 now = 1000;
        match::PinLock lock(home->store, [&now] { return now; });
        const auto verdictOn = [&](const QString &pin) {
            match::PinLock::Verdict verdict;
            lock.check(pin, this, [&](const match::PinLock::Verdict &given) { verdict = given; });
            home.files();
            return verdict;
        };
        lock.set("97531086");
        QVERIFY(verdictOn("97531086").isRight);
        QVERIFY(!storage::readWhole(home.path("pin.save"))->contains("97531086"));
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
        match::AppModel other(home.path(), 2);
        QVERIFY(other.players.join("Robin"));
        other.store.waitUntilIdle();
        other.spelling.start({listId});
        other.lists.setAssigned({listId, {}, "Red"}, true);
        home->lists.setAssigned({listId, {}, "Blue"}, true);
        other.store.waitUntilIdle();
        spellNext(other.spelling, true);
        spellNext(home->spelling, false);
        other.store.waitUntilIdle();
        QCOMPARE(home.files().classes.assignments().size(), 2U);
        QCOMPARE(tool::reportLines(home.path()), QStringList{"Robin\tWeek 9\towl\tlearning\t2\t1\tow"});
    }
};

const Suite suite("spelling", [] { return new SpellingTest; });

} // namespace tests::spellingsuite

#include "spellingtest.moc"
