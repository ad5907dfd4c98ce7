#include "spelling/sitting.h"
#include "support/suites.h"

namespace tests::markingsuite {

QString marksOf(const spelling::MarkedWord &letters)
{
    QString text;
    for (const spelling::MarkedLetter &letter : letters)
        text += letter.differs ? u'[' + letter.text + u']' : letter.text;
    return text;
}

class MarkingTest : public QObject {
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
        QTEST(spelling::isSpeltRight(written, word, words::Alphabet()), "isRight");
    }

    void onlyTheDifferenceIsMarked()
    {
        const spelling::Comparison near = spelling::compareSpellings("Harber", "harbour", words::Alphabet());
        QCOMPARE(marksOf(near.written) + u' ' + marksOf(near.word), "Harb[e]r harb[o][u]r");
        QVERIFY(near.isNear());
        QVERIFY(!spelling::compareSpellings("dog", "harbour", words::Alphabet()).isNear());
    }

    void masteryTakesThreeFirstTriesOnThreeDays()
    {
        spelling::Progress progress;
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

    void theDayThatMastersAWordIsAnUnseenOne()
    {
        spelling::Progress progress;
        for (int day = 1; day < 9; ++day)
            progress.add({.word = "owl", .day = day, .wasShown = true});
        QVERIFY(!progress.isMastered() && progress.isDue(9));
        progress.add({"owl", 9});
        progress.add({.word = "owl", .day = 30, .wasShown = true});
        QVERIFY(progress.isMastered() && !progress.isDue(31));
    }

    void alternativesMayBeWrittenInAnyOrder()
    {
        QVERIFY(spelling::isSpeltRight("rufen, schreien", "schreien, rufen", words::Alphabet("de")));
        QVERIFY(!spelling::isSpeltRight("rufen, schrein", "schreien, rufen", words::Alphabet("de")));
    }

    void aClockThatIsSetBackLosesNothingAndCountsNoDayTwice()
    {
        spelling::Progress progress;
        progress.add({"owl", 10});
        progress.add({"owl", 4000});
        QVERIFY(progress.isDue(11));
        progress.add({"owl", 10});
        QCOMPARE(progress.goodDays, 2);
        progress.add({"owl", 11});
        QVERIFY(progress.isMastered());
    }
};

const Suite suite("marking", [] { return new MarkingTest; });

} // namespace tests::markingsuite

#include "markingtest.moc"
