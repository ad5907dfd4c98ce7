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

namespace tests::stagessuite {

using lists::ColumnRole;
using lists::Doubt;
using lists::ListProblem;
using lists::RowRole;

QString cellsOf(const lists::GridResult &grid)
{
    if (!grid)
        return lists::ListWording::of(grid.error());
    QStringList rows;
    for (const lists::Row &row : grid->rows)
        rows << row.cells.join(u'|');
    return rows.join(u" / ");
}

lists::Grid gridOf(const Table &table)
{
    lists::Grid grid;
    for (int line = 1; const QStringList &cells : table)
        grid.rows.push_back({line++, cells});
    return grid;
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
        QTEST(cellsOf(lists::readGrid({bytes})), "cells");
    }

    void theLimitsHoldForWhatIsUnpacked()
    {
        const auto problemOf = [](const QByteArray &bytes) { return lists::readGrid({bytes}).error().problem; };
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

    void rolesComeFromTheGridAlone()
    {
        const lists::Grid grid = gridOf({{"Unit 4"},
                                         {"a1", "Pets", "cat", "It purrs all day"},
                                         {"a2", "Pets", "dog", "It barks at night"},
                                         {"a3", "Pets", "fish", "It swims in a bowl"},
                                         {"Page 1 of 3"}});
        lists::Roles roles = lists::assignColumns(grid, {});
        lists::assignRows(grid, {.keptRows = {{2, false}}}, roles);
        QCOMPARE(roles.columns,
                 std::vector({ColumnRole::Ignored, ColumnRole::Ignored, ColumnRole::Word, ColumnRole::Clue}));
        QCOMPARE(roles.rows,
                 std::vector({RowRole::Heading, RowRole::Entry, RowRole::Dropped, RowRole::Entry, RowRole::Note}));
        QVERIFY(roles.doubts.empty());
    }

    void entriesFollowTheRolesThatTheyAreGiven()
    {
        const lists::Grid grid =
            gridOf({{"Week 3:"}, {"1. owl", "Hoots", "cat", "Purrs"}, {"Week 4"}, {"OWL", "", "dog"}});
        const lists::Entries found =
            lists::collectEntries(grid, {{ColumnRole::Word, ColumnRole::Clue, ColumnRole::Word, ColumnRole::Clue},
                                         {RowRole::Heading, RowRole::Entry, RowRole::Heading, RowRole::Entry},
                                         {},
                                         false,
                                         {}});
        QCOMPARE(found.list.entries, listOf({"owl\tHoots", "cat\tPurrs", "dog"})->entries);
        QCOMPARE(found.groups.size(), 2U);
        QCOMPARE(found.groups[0].title, "Week 3");
        QCOMPARE(found.groups[1].entries, listOf({"OWL", "dog"})->entries);
        QCOMPARE(found.list.title, "");
    }

    void theTitleIsNeverAGreeting()
    {
        QCOMPARE(lists::readList({"Dear parents,\nHere are this week's spellings:\nowl\ncat\n"})->list.title, "");
        QCOMPARE(lists::readList({"Dear parents,\n\nAutumn words\nowl\ncat\n"})->list.title, "Autumn words");
    }

    void sayingNoToADoubtGivesTheOtherReading_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("entries");
        QTest::newRow("pairs") << "big,large\nwet,damp\n" << QStringList{"big", "large", "wet", "damp"};
        QTest::newRow("slashes") << "big/large\nwet/damp\n" << QStringList{"big\tlarge", "wet\tdamp"};
        QTest::newRow("labels") << "Red: rose, ruby\nBlue: sky, sea\n"
                                << QStringList{"Red\trose, ruby", "Blue\tsky, sea"};
        QTest::newRow("runs") << "big: huge, vast, giant\nwet: damp, soggy, moist\n"
                              << QStringList{"huge", "vast", "giant", "damp", "soggy", "moist"};
        QTest::newRow("phrases") << "big bad wolf\nhot cross bun\n" << QStringList{"big bad wolf", "hot cross bun"};
        QTest::newRow("heading") << "Easter egg\nlamb\nchick\nnest\n"
                                 << QStringList{"Easter egg", "lamb", "chick", "nest"};
    }

    void sayingNoToADoubtGivesTheOtherReading()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, entries);
        const auto guessed = lists::readList({{}, text});
        QCOMPARE(guessed->doubts.size(), 1U);
        const auto settled =
            lists::readList({{}, text}, lists::choicesAgainst(guessed->doubts[0], *guessed, {}).value());
        QCOMPARE(settled->list.entries, listOf(entries)->entries);
        QVERIFY(settled->doubts.empty());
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

    void exportsUseTheSeparatorOfTheLocalesExcel()
    {
        for (const char *language : {"de", "fr", "es", "it"})
            QVERIFY(lists::toSpreadsheetCsv({{"a", "b"}, {"1,5", "c"}}, QLocale(language)).endsWith("\"1,5\";c\r\n"));
        QVERIFY(lists::toSpreadsheetCsv({{"a", "b"}, {"1.5", "c"}}, QLocale("en")).endsWith("1.5,c\r\n"));
    }

    void aRandomListInARandomFormReadsBack()
    {
        std::vector<words::SharedList> sources;
        for (const words::ListSummary &list : words::builtInLists())
            if (list.id != words::dictionaryId)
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
                entry.clue = hasClues ? validation::tidy(entry.clue) : QString();
            const lists::Source source = inRandomForm(entries, hasClues, random);
            const auto reading = lists::readList(source);
            QVERIFY2(reading, qPrintable(QString::number(seed)));
            unsure += reading->doubts.empty() ? 0 : 1;

            if (reading->list.entries != entries && reading->doubts.empty())
                misread << QString("%1: %2").arg(seed).arg(cellsOf(lists::readGrid(source)).left(200));
        }
        QCOMPARE(misread.join(u'\n'), "");
        QVERIFY2(unsure < lists / 50, qPrintable(QString::number(unsure)));
    }
};

const Suite suite("stages", [] { return new StagesTest; });

} // namespace tests::stagessuite

#include "stagestest.moc"
