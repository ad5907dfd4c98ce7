#include "battleship/puzzle/generator.h"
#include "support/rig.h"
#include "widgets/print/classsheets.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/listsheets.h"
#include "widgets/print/reportsheets.h"
#include "widgets/print/wordgridsheets.h"
#include <QProcess>
#include <QStandardPaths>

namespace tests::sheetssuite {

using widgets::Sheet;

const words::WordList week{"own/1", "Week <b>3", "en", {{"island", "Land in the sea"}, {"café", {}}}};

/// What each page says, line by line, as a PDF reader finds it.
QStringList pagesOf(const std::function<void(Sheet &)> &print)
{
    Rig rig;
    writeFile(rig.home().path("sheet.pdf"), Sheet::pdfOf(QPageSize::A4, print));
    QProcess reader;
    reader.start("pdftotext", {"-layout", rig.home().path("sheet.pdf"), "-"});
    reader.waitForFinished();
    QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f', Qt::SkipEmptyParts);
    for (QString &page : pages)
        page = page.simplified().normalized(QString::NormalizationForm_KC);
    return pages;
}

class SheetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Reading a sheet needs Poppler's pdftotext");
    }

    void lookCoverWriteCheckHasEveryWord()
    {
        const QString page = pagesOf([](Sheet &sheet) { printLookCoverWriteCheck(sheet, week); }).join(u'|');
        QVERIFY2(page.startsWith("Week <b>3 Look at the word")
                     && page.endsWith("Look and say Monday Tuesday Wednesday Thursday Friday island café"),
                 qPrintable(page));
    }

    void aLongListSaysThatItWasCut()
    {
        words::WordList list = week;
        list.entries.resize(widgets::mostWordsPrinted + 1, {"owl", {}});
        const QString all = pagesOf([&](Sheet &sheet) { printLookCoverWriteCheck(sheet, list); }).join(u' ');
        QCOMPARE(all.count("owl"), widgets::mostWordsPrinted - 2);
        QVERIFY(all.endsWith("Only the first 500 words are printed."));
    }

    void noSheetHasItsOwnAnswers()
    {
        const words::WordList list{
            "own/1",
            "Week 3",
            "en",
            {{"island", {}, {}, "We rowed to the island."}, {"sand", "It is on a beach"}, {"zorps", {}}}};
        QCOMPARE(pagesOf([&](Sheet &sheet) { printBlankTest(sheet, list); }),
                 QStringList{"Spelling test Name Date 1. 2. 3. Score ________ / 3"});
        QVERIFY(pagesOf([&](Sheet &sheet) { printReadOut(sheet, list); })
                    .at(0)
                    .contains("1. island We rowed to the island."));
        const QString crossword = pagesOf([&](Sheet &sheet) { printCrossword(sheet, list, {}); }).join(u'|');
        QVERIFY2(crossword.contains("We rowed to the ___. (6)") && crossword.contains("Unjumble O P R S Z")
                     && !crossword.contains(u'|') && !crossword.contains("sand"),
                 qPrintable(crossword));
        const words::WordList signs{"own/1", "Signs", "en", {{"couldn't", "x"}, {"ice cream", "y"}}};
        const QString lengths = pagesOf([&](Sheet &sheet) { printCrossword(sheet, signs, {}); }).join(u'|');
        QVERIFY2(lengths.contains("x (6'1)") && lengths.contains("y (3, 5)"), qPrintable(lengths));
        for (const bool isAnswers : {false, true}) {
            const QString gaps =
                pagesOf([&](Sheet &sheet) { printGappedSentences(sheet, list, {1, isAnswers}); }).join(u'|');
            QVERIFY2(gaps.contains(isAnswers ? "We rowed to the [island]." : "We rowed to the ____")
                         && gaps.endsWith("for: zorps"),
                     qPrintable(gaps));
        }
        const QStringList ships = pagesOf([&](Sheet &sheet) { printWordShips(sheet, list); });
        QVERIFY(ships.size() == 2 && ships[0].contains("island zorps") && !ships[0].contains("sand")
                && !ships[1].contains("island"));
    }

    void aFullPuzzleFitsOnePageOfEitherPaper()
    {
        const Rig rig;
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            for (const auto print : {&widgets::printWordSearch, &widgets::printCrossword})
                QCOMPARE(Sheet::imageOf(
                             paper,
                             [&](Sheet &sheet) { print(sheet, *words::loadBuiltInList("en/spelling-age-11"), {}); }, 0,
                             100)
                             .second,
                         1);
    }

    void thePaperFollowsTheRegion()
    {
        for (const QLocale::Territory region : {QLocale::UnitedStates, QLocale::Chile, QLocale::Canada})
            QCOMPARE(Sheet::paperOf(region), QPageSize::Letter);
        for (const QLocale::Territory region : {QLocale::UnitedKingdom, QLocale::Brazil, QLocale::AnyTerritory})
            QCOMPARE(Sheet::paperOf(region), QPageSize::A4);
    }

    void theMarkBookSaysWhatItsFiguresAre()
    {
        const classroom::Week monday = classroom::weekOf(QDate(2027, 1, 11));
        const classroom::MarkBook book{{"1",
                                        "=Ada",
                                        "<b>Owls",
                                        {},
                                        {{monday, {monday, "own/1", "Week 3", monday + 4, 6, 10}}},
                                        {monday, monday + 2}},
                                       {"2", "Ben", {}, {}, {{monday, {.week = monday, .isAway = true}}}},
                                       {"3", "Cy", {}, {}}};
        const QString page = pagesOf([&](Sheet &sheet) { widgets::printMarkBook(sheet, "3B", book); }).join(u'|');
        QVERIFY2(page.contains("words right in the test")
                     && page.endsWith("11 Jan =Ada <b>Owls 6/10 (2) Ben away (0) Cy – (0)"),
                 qPrintable(page));
        const QByteArray csv = widgets::markBookCsv(book).replace(';', ',');
        QVERIFY2(
            csv.endsWith(
                "'=Ada,<b>Owls,2027-01-11,Week 3,2027-01-15,6,10,on paper,2\r\nBen,,2027-01-11,,,,,away,0\r\nCy,,2027-01-11,,,,,,0\r\n"),
            csv);
    }

    void progressAndTheReportTellWhatWasWritten()
    {
        spelling::Notebook notebook;
        notebook["island"].add({"island", 1, "iland"});
        for (const spelling::Day day : {1, 2, 3})
            notebook["café"].add({"café", day});
        const QString own = pagesOf([&](Sheet &sheet) {
                                printProgress(sheet, "Ada", classroom::progressOn(week, true, notebook));
                            }).join(u'|');
        QVERIFY2(own.startsWith("Ada Week <b>3") && own.contains("Mastered: 1 of 2.")
                     && own.endsWith("0 of 1 iland café Mastered 3 of 3"),
                 qPrintable(own));
        const classroom::ClassReport report = classroom::classReport(
            week, {}, {{"a", "Ada", 0, {}, {}}}, [&](const classroom::Player &) { return notebook; });
        const QString all = pagesOf([&](Sheet &sheet) { printClassReport(sheet, report); }).join(u'|');
        QVERIFY2(all.contains("Mastered Ada 1 of 2") && all.contains("iland"), qPrintable(all));
    }

    void puzzlesAndTheirSolutionsHaveTheCounts()
    {
        const battleship::puzzle::Recipe recipe{6, battleship::puzzle::Grade::Easy, 7};
        const battleship::puzzle::Clues clues = generate(recipe).clues;
        QStringList columns;
        for (const battleship::puzzle::Line &line : std::span(clues.lines).subspan(6))
            columns << QString::number(line.count);
        const QStringList pages = pagesOf([&](Sheet &sheet) { printPuzzles(sheet, recipe, false); })
                                  + pagesOf([&](Sheet &sheet) { printPuzzles(sheet, recipe, true); });
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].startsWith("Battleship puzzles") && pages[1].startsWith("Solutions"));
        for (const QString &page : pages)
            QVERIFY2(page.contains(columns.join(u' ')), qPrintable(page));
    }

    void theGridsAreForTwoClassicGames()
    {
        const QString page = pagesOf(widgets::printBattleshipGrids).join(u'|');
        QCOMPARE(page.count("Your fleet Enemy waters"), 2);
        QCOMPARE(page.count("A B C D E F G H I J"), 4);
        QCOMPARE(page.count("carrier battleship cruiser cruiser destroyer"), 2);
    }
};

const Suite suite("sheets", [] { return new SheetsTest; });

} // namespace tests::sheetssuite

#include "sheetstest.moc"
