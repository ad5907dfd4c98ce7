#include "core/random.h"
#include "lists/reader.h"
#include "lists/wording.h"
#include "storage/listfiles.h"
#include "storage/listformat.h"
#include "support/play.h"
#include "support/suites.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStringEncoder>

namespace tests::listssuite {

using lists::ListProblem;

QString contentOf(const lists::ListResult &reading)
{
    if (!reading)
        return lists::ListWording::of(reading.error());
    QStringList entries;
    for (const words::Entry &entry : reading->list.entries)
        entries << (entry.clueOrSentence().isEmpty() ? entry.word : entry.word + u'=' + entry.clueOrSentence());
    return entries.join(u'|');
}

bool canBeWon(const words::Alphabet &alphabet, const QString &word)
{
    const words::Letters letters = alphabet.lettersOf(word);
    return !letters.empty() && letters.find_first_not_of(alphabet.keyboardFor(word)) == words::Letters::npos;
}

class ListsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void textThatWouldFallIntoMillionsOfPiecesIsRefused()
    {
        QCOMPARE(lists::readList({QByteArray("a,").repeated(9'000'000)}).error().problem,
                 lists::ListProblem::LineTooLong);
        QCOMPARE(lists::readList({(QByteArray("a,").repeated(900) + '\n').repeated(10'000)}).error().problem,
                 lists::ListProblem::TooManyCells);
    }
    void shortListsInUtf8AreReadAsTheyAre()
    {
        for (const QString words : {"la règle", "שלום", "café|thé", "niño|año", "Tür|Bär", "perché"})
            QCOMPARE(contentOf(lists::readList({QString(words).replace(u'|', u'\n').toUtf8() + '\n'})), words);
    }
    void everyKindIsRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("content");
        const QString both = "crêpe=A thin pancake, rolled|owl=It hoots at night";
        const QString tabbed = "crêpe\tA thin pancake, rolled\r\nowl\tIt hoots at night\r\n";
        const auto row = [](const char *name, const QByteArray &bytes, const QString &content) {
            QTest::newRow(name) << bytes << content;
        };
        row("Excel UTF-8",
            "\xef\xbb\xbfWord,Clue\r\ncrêpe,\"A thin pancake, rolled\"\r\n,\r\nowl,It hoots at night\r\n", both);
        row("Excel Windows-1252",
            "sep=;\r\nWoche 3;\r\nHinweis;Wort\r\nA thin pancake, rolled;cr\xeape\r\nIt hoots at night;owl\r\n", both);
        row("Excel Unicode text", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(tabbed),
            both);
        row("Quizlet", tabbed.toUtf8(), both);
        row("from a chat", "```txt\n# Exported: today\n" + tabbed.toUtf8() + "```", both);
        row("Anki",
            "#separator:tab\n#html:true\n#guid column:1\nx1\t<b>crêpe</b>\t\"A thin pancake,\nrolled\"\nx2\towl\tIt&nbsp;hoots at night\n",
            both);
        row("numbered", "Week 3 spellings:\n1. cre\u0302pe – A thin pancake, rolled\n2) owl:\u00a0It hoots at night\n",
            both);
        row("KVTML 1",
            "<?xml version=\"1.0\"?><kvtml><e><o>crêpe</o><t>A thin pancake, rolled</t></e><e><o>owl</o><t>It hoots at night</t></e></kvtml>",
            both);
        row("KVTML 2",
            R"(<kvtml version="2.0"><entries><entry id="0"><translation id="0"><text>owl</text><comment>Bird</comment></translation></entry>)"
            R"(<entry id="1"><translation id="0"><text>cat</text></translation><translation id="1"><text>Katze</text></translation></entry></entries></kvtml>)",
            "owl=Bird|cat=Katze");
        row("one line", "because, friend, o’clock, ice cream", "because|friend|o'clock|ice cream");
        row("numbers on one line", "1. because 2. friend 3. island", "because|friend|island");
        row("bullets and duplicates", "• Owl\r• owl\r• sea-horse\r", "Owl|sea-horse");
    }

    void everyKindIsRead()
    {
        QFETCH(QByteArray, bytes);
        QTEST(contentOf(lists::readList({bytes})), "content");
    }

    void teachersListsAreReadAndGuessesOwnedUpTo_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("content");
        QTest::addColumn<bool>("isUnsure");
        const auto sure = [](const char *name, const QString &text, const QString &content) {
            QTest::newRow(name) << text << content << false;
        };
        const auto unsure = [](const char *name, const QString &text, const QString &content) {
            QTest::newRow(name) << text << content << true;
        };
        const QString three = "owl|cat|dog";
        const QString clued = "owl=It hoots at night|cat=It purrs a lot|dog=It barks at us";
        sure("one row with a quoted clue", "owl,\"A bird, which hoots\"", "owl=A bird, which hoots");
        sure("signs lined up with tabs",
             "owl \t\t: It hoots at night\ncat\t: It purrs a lot\ndog\t\t: It barks at us\n", clued);
        sure(
            "a web table in Markdown, with header cells",
            "# Pets\n<table><tr><th>One<th>Two<tr><td>owl<td>It hoots at night<tr><td>cat<td>It purrs a lot<tr><td>dog<td>It barks at us</table>",
            clued);
        sure("names and phrases", "New York\nice cream\nLos Angeles\npolar bear\nhot dog",
             "New York|ice cream|Los Angeles|polar bear|hot dog");
        sure("days", "Monday\nTuesday\nFriday", "Monday|Tuesday|Friday");
        sure("words that could be headings", "work\nword\nterm\nthanks\nsincerely", "work|word|term|thanks|sincerely");
        sure("answer lines", "1. owl ______\n2. cat ........ ☐\n3. dog (1 mark)\n\nScore: __ /3", three);
        sure("sentences around a run", "Practise these at home.\n\nowl, cat, dog\n\nThe test is on Friday.", three);
        sure("sign-off", "Hello all,\n\nowl\ncat\ndog\n\nBest wishes\nThe Robins Team", three);
        sure("chat", "[01/02/2026, 08:15] Office: owl, cat, dog", three);
        sure("form", "Name: ____  Date: ____\nClass: 2A\n\nCore words\nowl\ncat\n\nBonus words\ndog", three);
        sure("groups", "Gold Group\nowl\n\nSilver Group\ncat\ndog", three);
        sure("weeks", "Week 1 - ending -l\nowl\nWeek 2 - short vowels\ncat\ndog", three);
        sure("footers",
             "owl\ncat\n\nPage 1 of 2\nHill School - Term 1\ndog\nfox\nhen\n\nPage 2 of 2\nHill School - Term 1",
             three + "|fox|hen");
        sure("runs under headings", "Birds we know\nowl, hen, tit\n\nPets at home\ncat, dog", "owl|hen|tit|cat|dog");
        sure("counts", "owl 120\ncat 98\ndog 7", three);
        sure("endings", "accident(ally)\nbusy/business\nowl\ncat", "accident|accidentally|busy|business|owl|cat");
        sure("look, cover, write", "Look\tCover\tWrite\nowl\t\t\ncat\t\t\ndog\t\t", three);
        sure("own sign", "owl => It hoots at night\ncat => It purrs a lot\ndog => It barks at us", clued);
        sure("aligned", "owl   It hoots at night\ncat   It purrs a lot\ndog   It barks at us", clued);
        sure("one cell a line", "Term\nMeaning\nowl\nIt hoots at night\ncat\nIt purrs a lot\ndog\nIt barks at us",
             clued);
        sure("category", "Pets,owl,It hoots at night\nPets,cat,It purrs a lot\nPets,dog,It barks at us", clued);
        sure("ids", "x1,owl,It hoots at night\nx2,cat,It purrs a lot\nx3,dog,It barks at us", clued);
        sure("notes", "owl,,It hoots at night\ncat,We moved this one here,It purrs a lot\ndog,,It barks at us", clued);
        sure("two header rows",
             "Vocabulary,,Marks\nWord,Clue,Done\nowl,It hoots at night,y\ncat,It purrs a lot,n\ndog,It barks at us,y",
             clued);
        sure(
            "Markdown",
            "Some words.\n\nA | B\n--- | ---\n**owl** | It hoots at night\ncat | It purrs a lot\ndog | It barks at us\n\nEnjoy",
            clued);
        sure("JSON", R"({"title": "Pets", "words": [{"word": "owl", "hint": "It hoots"}, {"word": "cat"}]})",
             "owl=It hoots|cat");
        sure("Quizlet, semicolons", "owl,It hoots at night;cat,It purrs a lot;dog,It barks at us;", clued);
        sure("Quizlet, own signs", "owl@@It hoots\nat night##cat@@It purrs a lot##dog@@It barks at us", clued);
        sure("Quizlet, empty lines", "owl\tIt hoots\nat night\n\ncat\tIt purrs a lot\n\ndog\tIt barks at us", clued);
        sure("Anki media and comments",
             "#separator:tab\n# a comment\nowl\t[sound:o.mp3]\t<img src=o.png>\tIt hoots &amp; hunts\n# another\n",
             "owl=It hoots & hunts");
        sure("Anki cards", "#html:true\nowl\t\"owl\n\n<hr id=answer>\n\nIt hoots\"", "owl=It hoots");
        sure("Anki cloze", "#html:true\nThe {{c1::owl::bird}} met a {{c2::cat}}.\t",
             "owl=The [bird] met a cat.|cat=The owl met a [...].");
        sure("languages", "English\nFrench\nGerman\nSpanish\nGreek\nLatin",
             "English|French|German|Spanish|Greek|Latin");
        sure("card sides", "Front\nBack\nLeft\nRight", "Front|Back|Left|Right");
        sure("like a sign-off", "Here\nHear\n\nThanks\nThink", "Here|Hear|Thanks|Think");
        sure("marks", "1. owl •\n2. cat*\n3. dog (n.)", three);
        sure("questions", "die Eule = owl\nWer bist du? = Who are you?\nleise = quiet",
             "die Eule=owl|Wer bist du?=Who are you?|leise=quiet");
        sure("nested cloze", "#html:true\n{{c1::barn {{c2::owl}}}} at night\t",
             "owl=barn [...] at night|barn owl=[...] at night");
        sure("JSON with groups", R"([{"groups": ["o", "a"], "words": [{"word": "owl"}, {"word": "cat"}]}])", "owl|cat");
        unsure("a column's name", "Words\nowl\ncat\ndog", three);
        unsure("no sign at all", "owl it hoots at night\ncat it purrs a lot",
               "owl it hoots at night|cat it purrs a lot");
        unsure("unmarked headings", "Foxes\nowl\ncat\n\nOtters\ndog\nhen", three + "|hen");
        unsure("labels", "Monday: owl, cat\nFriday: dog, hen", three + "|hen");
        unsure("slashes", "owl/cat\ndog/hen", three + "|hen");
        unsure("side by side", "Set 1 Set 2\nowl cat\ndog hen", three + "|hen");
        unsure("parts of speech", "big,large,adjective\nrun,dash,verb", "big=large|run=dash");
        unsure("column names in the list", "pupil\tchild\nclass\tform\nword\tterm", "pupil=child|class=form|word=term");
        sure("lines by turns", "owl\nIt hoots at night\ncat\nIt purrs a lot\ndog\nIt barks at us", clued);
    }

    void teachersListsAreReadAndGuessesOwnedUpTo()
    {
        QFETCH(QString, text);
        const auto reading = lists::readList({{}, text});
        QTEST(contentOf(reading), "content");
        QTEST(!reading->doubts.empty(), "isUnsure");
    }

    void anyRunOfWordsLosesNothingAndRaisesNoDoubt()
    {
        const QStringList languages{"en", "de", "es", "fr", "it"};
        QHash<QString, QStringList> vocabulary;
        // A whole saying among single words is rightly doubted, and some are taken for a clue.
        QSet<QString> sayings;
        for (const words::SharedList list = words::loadBuiltInList("en/sayings");
             const words::Entry &entry : list->entries)
            sayings << entry.word;
        for (const QString &language : languages)
            for (const words::SharedList list = words::builtInVocabulary(language);
                 const words::Entry &entry : list->entries)
                if (!sayings.contains(entry.word))
                    vocabulary[language] << entry.word;
        // The words that the reader knows something about are the likeliest to be lost.
        QStringList known;
        for (const QStringList &row : words::resourceRows(":/lists/vocabulary.tsv"))
            known += row.back().split(u'|').filter(QRegularExpression("^[^ ]{2,}$"));
        QStringList failures;
        for (int seed = 0; seed < 6000; ++seed) {
            core::Random random(seed);
            const QStringList &pool = seed % 4 == 0 ? known : vocabulary[random.pick(languages)];
            const QString between = random.pick(QStringList{"\n", "\r\n", "\n\n", ", ", "; ", " ", "\n- "});
            const int letterCase = random.below(4);
            QStringList run;
            for (int count = 4 + random.below(20), at = random.below(static_cast<int>(pool.size())); run.size() < count;
                 ++at) {
                const QString word = seed % 3 == 0 ? pool[at % pool.size()] : random.pick(pool);
                const QStringList cases{word, word.toLower(), word.toUpper(), word.left(1).toUpper() + word.mid(1)};
                if (!run.contains(cases[letterCase], Qt::CaseInsensitive) && !(between == u" " && word.contains(u' ')))
                    run << cases[letterCase];
            }
            const auto reading =
                lists::readList({(between.mid(1, between.endsWith(u"- ") ? 2 : 0) + run.join(between)).toUtf8()});
            if (contentOf(reading) != run.join(u'|') || !reading->doubts.empty())
                failures << run.mid(0, 8).join(between) + " => "
                                + (contentOf(reading) != run.join(u'|') ? contentOf(reading).left(50)
                                                                        : reading->doubts[0].example);
        }
        QVERIFY2(failures.isEmpty(), qPrintable(QString::number(failures.size()) + failures.value(0)));
    }

    void aSentenceIsKeptApartFromTheClue()
    {
        const words::Entry owl{.word = "owl", .clue = "a night bird", .sentence = "The owl is awake."};
        for (
            const char *text :
            {"Word,Sentence,Meaning\nowl,The owl is awake.,a night bird",
             "owl - a night bird - The owl is awake.\ncat - a small pet - Our cats sleep a lot.\ndog - a loyal pet - My ___ barks at us."}) {
            const auto reading = lists::readList({text});
            QCOMPARE(reading->list.entries.at(0), owl);
            QCOMPARE(lists::readList({lists::exportList(reading->list)})->list.entries, reading->list.entries);
            QCOMPARE(lists::readList({storage::portableList(reading->list)})->list.entries, reading->list.entries);
        }
    }

    void whatIsNoListIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("problem");
        const auto row = [](const char *name, const QByteArray &bytes, ListProblem problem) {
            QTest::newRow(name) << bytes << int(problem);
        };
        row("blank", "\xef\xbb\xbf \r\n", lists::ListProblem::Empty);
        row("numbers", "12\n34\n", lists::ListProblem::NoWords);
        row("picture", QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000001"), lists::ListProblem::Binary);
        row("PDF", "%PDF-1.7\n", lists::ListProblem::Pdf);
        row("old Word", QByteArray::fromHex("d0cf11e0a1b11ae1"), lists::ListProblem::Document);
        row("JSON cut after a word", R"(["owl", "cat")", lists::ListProblem::BrokenJson);
        row("JSON cut in a word", QByteArray(R"(["owl", "cat")").chopped(2), lists::ListProblem::BrokenJson);
        row("cut off", "<?xml version=\"1.0\"?><kvtml><e><o>owl", lists::ListProblem::BrokenXml);
        row("entities", "<!DOCTYPE kvtml [<!ENTITY a \"owl\">]><kvtml><e><o>&a;</o></e></kvtml>",
            ListProblem::XmlEntities);
        row("too many", QByteArray("owl\n").repeated(lists::maxListEntries + 1), lists::ListProblem::TooManyEntries);
        row("too large", QByteArray(lists::maxListBytes + 1, 'a'), lists::ListProblem::TooLarge);
    }

    void whatIsNoListIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        const auto reading = lists::readList({bytes});
        QVERIFY(!reading);
        QTEST(int(reading.error().problem), "problem");
    }

    void skippedLinesHaveNumbersAndReasons()
    {
        const auto reading = lists::readList({"owl\n\n1234\nOWL\n" + QByteArray(65, 'a') + "\ncat\n"});
        QCOMPARE(contentOf(reading), "owl|cat");
        QList<std::pair<int, lists::SkipReason>> skipped;
        for (const lists::Skipped &line : reading->skipped)
            skipped.append({line.line, line.reason});
        using enum lists::SkipReason;
        QCOMPARE(skipped, decltype(skipped)({{3, NoLetters}, {4, Duplicate}, {5, TooLong}}));
    }

    void anExportIsSafeAndReadsBackUnchanged()
    {
        const words::SharedList list =
            listOf({"=sum\t+1 or -1", "word\tclue", "-ing\t@home, \"quoted\"; more", "'tis", "1. first", "Word;Clue",
                    "broken\t\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd", "'=odd\t<b>"});
        const QByteArray csv = lists::exportList(*list);
        QVERIFY(!QString::fromUtf8(csv).contains(QRegularExpression("(\\n|,)\"?[-=+@]")));
        QCOMPARE(lists::readList({csv})->list.entries, list->entries);
    }

    void aWordThatCannotBeDecodedIsSkippedAndNamed()
    {
        const auto reading = lists::readList({R"(["o\ud800wl", "cat"])"});
        QCOMPARE(contentOf(reading), "cat");
        QCOMPARE(reading->skipped.at(0).reason, lists::SkipReason::Undecodable);
    }

    void builtInListsArePlayableAndTheirCluesGiveNothingAway()
    {
        QMap<QString, int> words;
        for (const words::ListSummary &summary : words::builtInLists()) {
            const words::SharedList list = words::loadBuiltInList(summary.id);
            const words::Alphabet alphabet(list->language);
            QCOMPARE(list->entries.size(), summary.count);
            QCOMPARE(lists::readList({lists::exportList(*list)})->list.entries.size(), summary.count);
            for (const words::Entry &entry : list->entries) {
                QVERIFY2(canBeWon(alphabet, entry.word) && !entry.clueOrSentence().isEmpty(), qPrintable(entry.word));
                QVERIFY2((U' ' + alphabet.keysOf(entry.clue)).find(U' ' + alphabet.keysOf(entry.word))
                             == words::Letters::npos,
                         qPrintable(entry.word));
            }
            words[summary.id == words::dictionaryId ? summary.id : summary.language] += summary.count;
        }
        QVERIFY(words[words::dictionaryId] >= 20'000 && words["en"] >= 1200);
        for (const char *language : {"de", "es", "fr", "it"})
            QVERIFY(words[language] >= 300);
    }

    void everyKdeListLoadsAndCanBeWon()
    {
        int files = 0;
        for (QDirIterator found("/usr/share/apps/kvtml", {"*.kvtml"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext(); ++files) {
            const auto list = storage::loadListFile(found.next(), "en");
            QVERIFY2(list, qPrintable(found.filePath()));
            for (const words::Entry &entry : (*list)->entries)
                QVERIFY2(canBeWon(words::Alphabet((*list)->language), entry.word), qPrintable(entry.word));
        }
        if (files == 0)
            QSKIP("kdeedu-kvtml-data is not installed");
    }
};

const Suite suite("lists", [] { return new ListsTest; });

} // namespace tests::listssuite

#include "liststest.moc"
