#include "lists/reader.h"
#include "support/suites.h"
#include <QTest>

namespace tests::examplessuite {

QString wordsOf(const QByteArray &text, const QList<lists::Example> &examples)
{
    QStringList found;
    for (const auto reading = lists::readList({text}, {.examples = examples});
         const words::Entry &entry : reading->list.entries)
        found << entry.word;
    return found.join(u'|');
}

class ExamplesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWordInASentenceJoinsThoseThatWereFound()
    {
        const QByteArray email =
            "Hi Sam,\n\nHere are the words for Friday: because, friend, people, and enough.\n\n"
            "Oh, and for the top group please add necessary and separate.\n\nThanks,\nJo\nSent from my phone\n";
        QCOMPARE(wordsOf(email, {}), "because|friend|people|enough");
        QCOMPARE(wordsOf(email, {{"necessary"}, {"separate"}}), "because|friend|people|enough|necessary|separate");
        QCOMPARE(
            wordsOf(
                "Mon >> conker >> a brown seed\nTue >> acorn >> grows on an oak\nWed >> harvest >> getting crops in\nThu >> bonfire >> a big fire\n",
                {{"conker", "a brown seed"}}),
            "conker|acorn|harvest|bonfire");
    }

    void labelledLinesUnderAWordAreItsClueAndSentence()
    {
        QByteArray sheet;
        for (const QByteArray word : {"habitat", "predator", "burrow"})
            sheet += "1. " + word + " (noun)\n   Meaning: what it is, in short\n   Example: We saw the " + word
                     + " today.\n\n";
        const words::Entry last = lists::readList({sheet})->list.entries.at(2);
        QCOMPARE(last.word + u'|' + last.clue + u'|' + last.sentence,
                 "burrow|what it is, in short|We saw the burrow today.");
    }

    void aRegularLayoutIsReadFromAtMostThreeExamples_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("between");
        for (const char *entry : {"- **WORD** (KIND): CLUE",
                                  "NUMBER. WORD /ˈwɜːd/ (KIND) CLUE",
                                  "CLUE -> WORD",
                                  "NUMBER. CLUE (WORD)",
                                  "- word: WORD\n  kind: KIND\n  meaning: CLUE",
                                  R"({ word: "WORD", hint: "CLUE" },)",
                                  R"({"term": "WORD", "def": "CLUE"})",
                                  "<item><w>WORD</w><d>CLUE</d></item>",
                                  "\\item[WORD] CLUE",
                                  "WORD\nKIND\nCLUE",
                                  "WORD\nCLUE\nKIND",
                                  "Q: WORD\nA: CLUE\n",
                                  "Q: WORD\nA: KIND\n",
                                  "## WORD\n\n*KIND*\n\nCLUE\n",
                                  "QNUMBER. CLUE\nAnswer: WORD\n",
                                  "\"WORD\" means CLUE",
                                  "NUMBER|KIND|xNUMBER|WORD|CLUE",
                                  "NUMBER. We saw the *WORD* today.",
                                  "WORD - CLUE #KIND",
                                  "Spelling NUMBER: The word is WORD.\n\nCLUE\n\nThe word is WORD.\n",
                                  "WORD: CLUE\nKind: KIND"})
            QTest::newRow(entry) << entry << "\n";
        QTest::newRow("one line") << "WORD;DEF;CLUE" << ";NEXT;";
        QTest::newRow("brackets in a line") << "WORD (CLUE)" << ", ";
    }

    void aRegularLayoutIsReadFromAtMostThreeExamples()
    {
        QFETCH(QString, entry);
        QFETCH(QString, between);
        const QList<std::array<QString, 3>> all{
            {"lantern", "a light you carry", "noun"},        {"wander", "to walk about, with no aim", "verb"},
            {"ice cream", "a cold sweet", "noun"},           {"pebble", "a small stone", "n."},
            {"merry-go-round", "a ride that turns", "noun"}, {"brittle", "hard but easily broken", "adjective"},
            {"o'clock", "it follows the hour", "adverb"}};
        QStringList written;
        std::vector<words::Entry> wanted;
        for (const auto &[word, clue, kind] : all) {
            written << QString(entry)
                           .replace("WORD", word)
                           .replace("CLUE", clue)
                           .replace("KIND", kind)
                           .replace("NUMBER", QString::number(written.size() + 1));
            wanted.push_back({word, entry.contains(u"CLUE") ? clue : QString()});
        }
        lists::Choices choices;
        std::vector<words::Entry> read;
        for (auto next = wanted.begin(); choices.examples.size() < 3 && next != wanted.end();) {
            choices.examples.append({next->word, next->clue});
            const auto reading = lists::readList({written.join(between).toUtf8()}, choices);
            QVERIFY(reading);
            read = reading->list.entries;
            next = std::ranges::find_if(wanted,
                                        [&](const words::Entry &each) { return std::ranges::count(read, each) == 0; });
        }
        QCOMPARE(read, wanted);
    }

    void aSecondExampleCorrectsItsKindAndLeavesTheRest()
    {
        QCOMPARE(wordsOf("owl,cat,dog\nOR hen,fox,ant\nbee,OR elk,sea cow", {{"owl"}, {"hen"}}),
                 "owl|cat|dog|hen|fox|ant|bee|elk|sea cow");
        QCOMPARE(wordsOf("big,large\nwet,damp\nhot,warm", {{"big"}}), "big|wet|hot");
        QCOMPARE(wordsOf("big,large\nwet,damp\nhot,warm", {{"big"}, {"damp"}}), "big|large|wet|damp|hot|warm");
        QCOMPARE(wordsOf("Easter egg\nlamb\nchick\nnest", {{"Easter egg"}}), "Easter egg|lamb|chick|nest");
    }

    void anExampleMayBeFarDownALongList()
    {
        QString text = "Kind;Other;Word\n";
        for (int row = 0; row < 2000; ++row)
            text += QString("x;y%1;w%2\n").arg(row).arg(QString::number(row, 36));
        const auto reading = lists::readList({text.toUtf8()}, {.examples = {{"y1500"}}});
        QCOMPARE(reading->list.entries.size(), 2000U);
        QCOMPARE(reading->list.entries.front().word, "y0");
    }

    void anExampleThatIsNotThereIsRefused()
    {
        QCOMPARE(lists::readList({"owl\ncat\n"}, {.examples = {{"dog"}}}).error().problem,
                 lists::ListProblem::NoSuchExample);
        QCOMPARE(lists::readList({"owl\ncat\n"}, {.examples = {{"owl", "hoots"}}}).error().problem,
                 lists::ListProblem::NoSuchExample);
        QCOMPARE(lists::readList({"owl\ncat\n"}, {.examples = {{" "}}}).error().problem,
                 lists::ListProblem::NoWordShown);
    }
};

const Suite suite("examples", [] { return new ExamplesTest; });

} // namespace tests::examplessuite

#include "examplestest.moc"
