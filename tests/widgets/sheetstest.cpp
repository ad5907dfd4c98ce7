#include "battleship/puzzle/generator.h"
#include "support/rig.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/reportsheets.h"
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
                     && page.endsWith("Look and say Cover and write Write again Check island café"),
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

    void theBlankTestKeepsItsWordsForTheTeachersPage()
    {
        const QStringList pages = pagesOf([](Sheet &sheet) { printBlankTest(sheet, week); });
        QCOMPARE(pages, QStringList({"Spelling test Name Date 1. 2. Score ________ / 2",
                                     "Week <b>3 The words to read out 1. island Land in the sea 2. café"}));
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
                     && own.endsWith("0/1 iland café Mastered 3/3"),
                 qPrintable(own));
        const classroom::ClassReport report = classroom::classReport(
            week, {}, {{"a", "Ada", 0, {}, {}}}, [&](const classroom::Player &) { return notebook; });
        const QString all = pagesOf([&](Sheet &sheet) { printClassReport(sheet, report); }).join(u'|');
        QVERIFY2(all.contains("Ada 1/2") && all.contains("iland"), qPrintable(all));
    }

    void puzzlesHaveTheirCountsOnBothPages()
    {
        const battleship::puzzle::Recipe recipe{6, battleship::puzzle::Grade::Easy, 7};
        const battleship::puzzle::Clues clues = generate(recipe).clues;
        QStringList columns;
        for (const battleship::puzzle::Line &line : std::span(clues.lines).subspan(6))
            columns << QString::number(line.count);
        const QStringList pages = pagesOf([&](Sheet &sheet) { printPuzzles(sheet, recipe); });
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
