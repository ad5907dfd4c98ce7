#include "lists/csv.h"
#include "lists/reader.h"
#include "lists/sources/encoding.h"
#include "lists/wording.h"
#include "support/officefiles.h"
#include "support/play.h"
#include "support/suites.h"
#include "words/builtinlists.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace tests::stagessuite {

using lists::Doubt;
using lists::ListProblem;

QString cellsOf(const lists::PageResult &page)
{
    if (!page)
        return lists::ListWording::of(page.error());
    QStringList rows;
    for (const lists::Row &row : lists::linesOf(*page))
        rows << row.whole.toString().replace(u'\t', u'|');
    return rows.join(u" / ");
}

QString entriesOf(const QByteArray &bytes)
{
    const auto reading = lists::readList({bytes});
    QStringList entries;
    for (const words::Entry &entry : reading ? reading->list.entries : std::vector<words::Entry>())
        entries << (entry.word + u' ' + entry.clue).trimmed();
    return entries.join(u'|');
}

lists::Source inRandomForm(const std::vector<words::Entry> &entries, bool hasClues, core::Random &random)
{
    Table table;
    if (hasClues)
        table.push_back({"Word", "Clue"});
    for (const words::Entry &entry : entries)
        table.push_back(hasClues ? QStringList{entry.word, entry.clue} : QStringList{entry.word});
    const auto typed = [&] {
        const QString marker = random.pick(QStringList{"", "- ", "• ", "%1. ", "%1) "});
        const QString sign = random.pick(QStringList{" - ", ": ", " = ", " – ", "\t", " :: "});
        QStringList lines{
            random.pick(QStringList{"", "Week 3\n", "Dear parents,\n\nHere are the words:\n", "# Spellings"})};
        for (const words::Entry &entry : entries)
            lines << QString(marker).replace("%1", QString::number(lines.size())) + entry.word
                         + (hasClues ? sign + entry.clue : "");
        lines << random.pick(QStringList{"", "\nKind regards,\nThe office", "\nPage 1 of 1"});
        return lines.join(u'\n').replace(u'\n', random.pick(QStringList{"\n", "\r\n"}));
    };
    QJsonArray json;
    for (const words::Entry &entry : entries)
        json << (hasClues ? QJsonValue(QJsonObject{{"term", entry.word}, {"definition", entry.clue}}) : entry.word);
    switch (random.below(12)) {
    case 0: return {xlsxOf({{"Words", table}})};
    case 1: return {odsOf(table)};
    case 2: return {docxOf("Our topic", table)};
    case 3: return {odtOf("Our topic", table)};
    case 4: return {{}, "ignored", htmlOf(table)};
    case 5: return {{}, QString::fromUtf8(QJsonDocument(json).toJson())};
    case 6: return {lists::toSpreadsheetCsv(table, QLocale(random.below(2) == 0 ? "de" : "en"))};
    case 7: return {QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(typed())};
    default: return {{}, typed()};
    }
}

class StagesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everySourceGivesItsCells_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cells");
        const Table table{{"owl", "", "Hoots & <hunts>"}, {"crêpe", "new", "Thin"}};
        const QString both = "owl||Hoots & <hunts> / crêpe|new|Thin";
        QTest::newRow("xlsx") << xlsxOf({{"Empty", {}}, {"Words", table}}) << both;
        QTest::newRow("ods") << odsOf(table) << both;
        QTest::newRow("docx") << docxOf("Birds", table) << "Birds / " + both;
        QTest::newRow("odt") << odtOf("Birds", table) << "Birds / " + both;
        QTest::newRow("html") << htmlOf(table).replace("ê", "&ecirc;").toUtf8() << both;
        QTest::newRow("Word's runs, tabs and deletions") << zipOf(
            {{"word/document.xml",
              "<d><p><pPr><tabs><tab/></tabs></pPr><r><t>un</t></r><del><delText>x</delText></del><r><t>do</t><tab/><t>Take it back</t></r></p></d>"}})
                                                         << "undo|Take it back";
        QTest::newRow("repeated cells") << zipOf(
            {{"content.xml",
              "<spreadsheet><table><table-row><table-cell><p>a<s/>b</p></table-cell><table-cell number-columns-repeated='2'/>"
              "<table-cell><p>c</p></table-cell><table-cell number-columns-repeated='16000'/></table-row>"
              "<table-row number-rows-repeated='1048000'><table-cell/></table-row></table></spreadsheet>"}})
                                        << "a b|||c";
        QTest::newRow("JSON keeps its order")
            << QByteArray(R"({"zoo": "Animals", "ant": "Tiny"})") << "zoo|Animals / ant|Tiny";
    }

    void everySourceGivesItsCells()
    {
        QFETCH(QByteArray, bytes);
        QTEST(cellsOf(lists::readPage({bytes})), "cells");
    }

    void theLimitsHoldForWhatIsUnpacked()
    {
        const auto problemOf = [](const QByteArray &bytes) { return lists::readPage({bytes}).error().problem; };
        QCOMPARE(problemOf(zipOf({{"word/document.xml", QByteArray(lists::maxUnpackedBytes + 1, ' ')}})),
                 ListProblem::TooLargeUnpacked);
        const QByteArray cell =
            "<spreadsheet><table><table-row><table-cell number-columns-repeated='2000000000'><p>%1</p></table-cell></table-row></table></spreadsheet>";
        QCOMPARE(problemOf(zipOf({{"content.xml", QByteArray(cell).replace("%1", "a")}})), ListProblem::TooManyCells);
        QCOMPARE(problemOf(zipOf({{"content.xml", QByteArray(cell).replace("%1", "a longer text")}})),
                 ListProblem::TooLarge);
        QCOMPARE(problemOf(zipOf({{"word/document.xml", "<!DOCTYPE d [<!ENTITY a 'b'>]><d/>"}})),
                 ListProblem::XmlEntities);
        QCOMPARE(problemOf(docxOf("Cut", {{"owl", "Hoots"}}).chopped(30)), ListProblem::BrokenArchive);
        QCOMPARE(problemOf(zipOf({{"collection.anki2", "x"}})), ListProblem::Archive);
    }

    void columnsAndLinesCanBeChosen()
    {
        const auto found = lists::readList(
            {"Week 3:\n1. owl,Hoots,cat,Purrs\nWeek 4\nOWL,,dog\nhen,,\n"},
            {.separator = ",", .wordColumns = QList{0, 2}, .clueColumns = QList{1, 3}, .keptLines = {{5, false}}});
        QCOMPARE(found->list.entries, listOf({"owl\tHoots", "cat\tPurrs", "dog"})->entries);
        QCOMPARE(found->groups.size(), 2U);
        QCOMPARE(found->groups[0].title, "Week 3");
        QCOMPARE(found->groups[1].entries, listOf({"OWL", "dog"})->entries);
        QCOMPARE(found->list.title, "");
    }

    void officeFilesAreReadAsTheyAreSeen_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("entries");
        const auto p = [](const QByteArray &text, const QByteArray &properties = {}) -> QByteArray {
            return "<p><pPr>" + properties + "</pPr><r><t>" + text + "</t></r></p>";
        };
        const auto tc = [&](const QByteArray &text, const QByteArray &properties = {}) -> QByteArray {
            return "<tc><tcPr>" + properties + "</tcPr>" + p(text) + "</tc>";
        };
        const auto word = [](const char *name, const QByteArray &body,
                             const QByteArray &styles = "<s/>") -> QTestData & {
            return QTest::newRow(name) << zipOf(
                       {{"_rels/.rels", "<r><R Id='1' Type='x/officeDocument' Target='/word/document2.xml'/></r>"},
                        {"word/document2.xml", "<d>" + body + "</d>"},
                        {"word/styles.xml", styles}});
        };
        const QString pets = "owl it hoots a lot|cat it purrs a lot";
        word("body text's level", p("owl", "<outlineLvl val='9'/>") + p("cat")) << "owl|cat";
        word("a style that was tracked away",
             p("owl", "<pPrChange><pPr><pStyle val='Heading1'/></pPr></pPrChange>") + p("cat"))
            << "owl|cat";
        word("an own heading style", p("pets", "<pStyle val='B'/>") + p("cat"),
             "<s><style styleId='A'><name val='heading 1'/></style><style styleId='B'><basedOn val='A'/></style></s>")
            << "cat";
        word(
            "hidden text",
            "<p><r><t>owl</t></r><r><rPr><vanish/></rPr><t>x</t></r></p><p><r><rPr><vanish val='0'/></rPr><t>cat</t></r></p>")
            << "owl|cat";
        word("a text box", "<p><r><t>ow</t><txbxContent>" + p("cat") + "</txbxContent><t>l</t></r></p>") << "owl|cat";
        word("a table in a table", "<tbl><tr><tc>" + p("Our pets") + "<tbl><tr>" + tc("owl") + tc("it hoots a lot")
                                       + "</tr><tr>" + tc("cat") + tc("it purrs a lot") + "</tr></tbl></tc></tr></tbl>")
            << pets;
        word("merged cells", "<tbl><tr>" + tc("Unit", "<gridSpan val='2'/>") + tc("Word") + "</tr><tr>" + tc("x")
                                 + tc("y", "<vMerge val='restart'/>") + tc("owl") + "</tr><tr>" + tc("z")
                                 + tc("", "<vMerge/>") + tc("cat") + "</tr></tbl>")
            << "owl|cat";
        QTest::newRow("merged down") << QByteArray(
            "<table><tr><td rowspan=2>Week 1<td>owl<td>it hoots a lot<tr><td>cat<td>it purrs a lot</table>")
                                     << pets;
        QTest::newRow("Word's bullets") << QByteArray(
            "<html><p><![if !supportLists]><span>Ø</span><![endif]>owl</p><p>cat<span style='display:none'>x</span></p>")
                                        << "owl|cat";
        QTest::newRow("a signature") << QByteArray(
            "<html><p>owl - it hoots a lot</p><p>cat - it purrs a lot</p><table><tr><td>Office</td><td>Hill School</td></tr></table>")
                                     << pets;
        QTest::newRow("lines in a cell") << xlsxOf(
            {{"a", {{"Week", "Words"}, {"Week 1", "owl\ncat"}, {"Week 2", "dog_x000D_\nhe_x006E_"}}}})
                                         << "owl|cat|dog|hen";
        const QByteArray text = "<c t='inlineStr'><t>%1</t></c>";
        QTest::newRow("dates, percentages and a hidden row") << zipOf(
            {{"xl/workbook.xml", "<w><sheet name='a' id='1'/></w>"},
             {"xl/_rels/workbook.xml.rels", "<r Id='1' Target='s.xml'/>"},
             {"xl/styles.xml",
              "<s><numFmt numFmtId='164' formatCode='d\\ mmmm\\ yyyy'/><cellXfs><xf/><xf numFmtId='9'/><xf numFmtId='164'/></cellXfs></s>"},
             {"xl/s.xml", "<s><row>" + QByteArray(text).replace("%1", "half")
                              + "<c s='1'><v>0.5</v></c></row><row hidden='1'>" + text + "</row><row>"
                              + QByteArray(text).replace("%1", "landing") + "<c s='2'><v>25404</v></c></row></s>"}})
                                                             << "half 50%|landing 20 July 1969";
        QTest::newRow("a hidden sheet") << zipOf(
            {{"content.xml",
              "<d><style name='h'><t display='false'/></style><spreadsheet><table style-name='h'><table-row><table-cell><p>old</p></table-cell></table-row></table><table><table-row><table-cell><p>owl</p></table-cell></table-row></table></spreadsheet></d>"}})
                                        << "owl";
    }

    void officeFilesAreReadAsTheyAreSeen()
    {
        QFETCH(QByteArray, bytes);
        QTEST(entriesOf(bytes), "entries");
    }

    void deepNestingIsRefused()
    {
        const QByteArray deep = QByteArray("<a>").repeated(100'000);
        for (const QByteArray &bytes :
             {zipOf({{"word/document.xml", deep}}), zipOf({{"word/document.xml", "<Fallback>" + deep}}),
              zipOf({{"content.xml", deep}}), QByteArray("<kvtml>" + deep), QByteArray("<table><td>").repeated(1000)})
            QCOMPARE(lists::readPage({bytes}).error().problem, ListProblem::TooDeep);
    }

    void theTitleIsNeverAGreeting()
    {
        QCOMPARE(lists::readList({"Dear parents,\nHere are this week's spellings:\nowl\ncat\n"})->list.title, "");
        QCOMPARE(lists::readList({"Dear parents,\n\nAutumn words\nowl\ncat\n"})->list.title, "Autumn words");
    }

    void theSheetAndTheEncodingCanBeChosen()
    {
        const QByteArray book = xlsxOf({{"One", {{"owl"}}}, {"Two", {{"cat"}}}});
        QCOMPARE(lists::readList({book})->doubts.at(0).kind, Doubt::Sheet);
        QCOMPARE(lists::readList({book}, {.sheet = 1})->list.entries.at(0).word, "cat");
        QCOMPARE(lists::readList({book}, {.sheet = 2}).error().problem, ListProblem::NoSuchSheet);
        const QByteArray polish = "w\xb9\xbf;Pe\xb3za i syczy w trawie\n";
        QCOMPARE(lists::readList({polish})->doubts.at(0).kind, Doubt::Encoding);
        QCOMPARE(lists::readList({polish}, {"windows-1250"})->list.entries.at(0).word, "wąż");
        QCOMPARE(lists::readList({polish}, {"morse"}).error().problem, ListProblem::UnknownEncoding);
        QCOMPARE(lists::readList({polish + "owl;It hoots at night\n"}, {"UTF-8"})->skipped.at(0).reason,
                 lists::SkipReason::Undecodable);
        for (const QByteArray &name : lists::commonEncodings())
            QVERIFY2(lists::decodeText("ab", name), name);
    }

    void exportsUseTheSeparatorOfTheRegionsExcel()
    {
        QLocale::setDefault(QLocale(QLocale::system().decimalPoint() == u"," ? "en" : "de"));
        const QByteArray inOtherLanguage = lists::toSpreadsheetCsv({{"a", "b"}});
        QLocale::setDefault(QLocale::system());
        QCOMPARE(inOtherLanguage, lists::toSpreadsheetCsv({{"a", "b"}}));
        for (const char *language : {"de", "fr", "es", "it"})
            QVERIFY(lists::toSpreadsheetCsv({{"a", "b"}, {"1,5", "c"}}, QLocale(language)).endsWith("\"1,5\";c\r\n"));
        QVERIFY(lists::toSpreadsheetCsv({{"a", "b"}, {"1.5", "c"}}, QLocale("en")).endsWith("1.5,c\r\n"));
    }

    void aRandomListInARandomFormReadsBack()
    {
        std::vector<words::SharedList> sources;
        for (const words::ListSummary &list : words::builtInLists())
            if (list.id != words::dictionaryId && words::schemeYearOf(list.id) == 0)
                sources.push_back(words::loadBuiltInList(list.id));
        int unsure = 0;
        QStringList misread;
        constexpr int lists = 1500;
        for (int seed = 0; seed < lists; ++seed) {
            core::Random random(seed);
            std::vector<words::Entry> entries = random.pick(sources)->entries;
            random.shuffle(entries);
            entries.resize(4 + random.below(20));
            const bool hasClues = random.below(2) == 0;
            for (words::Entry &entry : entries)
                entry = {entry.word, hasClues ? validation::tidy(entry.clue) : QString()};
            const lists::Source source = inRandomForm(entries, hasClues, random);
            const auto reading = lists::readList(source);
            QVERIFY2(reading, qPrintable(QString::number(seed)));
            unsure += reading->doubts.empty() ? 0 : 1;

            if (!std::ranges::equal(reading->list.entries, entries,
                                    [](const words::Entry &read, const words::Entry &given) {
                                        return read.word == given.word && read.clueOrSentence() == given.clue;
                                    })
                && reading->doubts.empty())
                misread << QString("%1: %2").arg(seed).arg(cellsOf(lists::readPage(source)).left(200));
        }
        QCOMPARE(misread.join(u'\n'), "");
        QVERIFY2(unsure < lists / 50, qPrintable(QString::number(unsure)));
    }
};

const Suite suite("stages", [] { return new StagesTest; });

} // namespace tests::stagessuite

#include "stagestest.moc"
