#include "support/play.h"
#include "support/suites.h"
#include "words/builtinlists.h"
#include "words/clues.h"
#include "words/glossary.h"
#include "words/spellings.h"
#include "words/typos.h"

namespace tests::wordssuite {

class WordsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cluesAndPicturesAreBorrowed()
    {
        const words::Glossary english("en");
        QVERIFY(!english.clueFor("fox").isEmpty() && english.clueFor("Foxes") == english.clueFor("fox"));
        QVERIFY(!english.clueFor("harbour").isEmpty() && english.clueFor("zorp").isEmpty());
        QCOMPARE(english.clueFor("injection"), "");
        QVERIFY(english.completed({"knight", {}}).sentence.contains("knight")
                && english.completed({"knight", "A chess piece"}).sentence.isEmpty());
        QVERIFY(!words::Glossary("de").clueFor("Hunde").isEmpty());
        QVERIFY(words::pictureOf("Rabbit", "en").endsWith(".png") && words::pictureOf("arm", "de").isEmpty());
        for (const char *language : {"en", "de", "es", "fr", "it"})
            QVERIFY(words::resourceRows(QString(":/pictures/%1.tsv").arg(language)).size() >= 300);
    }

    void everySchoolWordHasASentenceThatCanBeGapped()
    {
        QMap<int, int> weeks;
        for (const words::ListSummary &summary : words::builtInLists())
            for (const words::Dialect dialect : {words::Dialect::British, words::Dialect::American}) {
                if (!words::isSpellingList(summary.id))
                    continue;
                const words::SharedList list = words::loadBuiltInList(summary.id, dialect);
                for (const words::Entry &entry : list->entries)
                    QVERIFY2(entry.sentence.contains(entry.word, Qt::CaseInsensitive)
                                 && words::withoutWord(entry.sentence, entry.word, "en").contains("___"),
                             qPrintable(entry.word + ": " + entry.sentence));
                if (const int year = words::schemeYearOf(summary.id); year > 0) {
                    QVERIFY2(!list->rule.isEmpty() && list->entries.size() >= 8 && list->entries.size() <= 12,
                             qPrintable(summary.id));
                    weeks[year] += dialect == words::Dialect::British ? 1 : 0;
                }
            }
        QCOMPARE(weeks.values(), QList<int>(6, 30));
        QCOMPARE(words::nextInScheme("en/spelling-year-1-week-30"), "en/spelling-year-2-week-01");
    }

    void englishFollowsTheChosenSpelling()
    {
        using words::Dialect;
        const auto has = [](const QString &id, Dialect dialect, const QString &word) {
            return std::ranges::count(words::loadBuiltInList(id, dialect)->entries, word, &words::Entry::word);
        };
        QCOMPARE(has(words::dictionaryId, Dialect::British, "colour"), 1);
        QCOMPARE(has(words::dictionaryId, Dialect::British, "color"), 0);
        QCOMPARE(has(words::dictionaryId, Dialect::British, "dialogue"), 1);
        QCOMPARE(has("en/spelling-england-3-4", Dialect::American, "centre"), 1);
        QCOMPARE(words::respell("Colors, gray", Dialect::British), "Colours, grey");
        QCOMPARE(words::dialectOf(QLocale("en_AU")), Dialect::British);
        QCOMPARE(words::dialectOf(QLocale("en_US")), Dialect::American);
    }

    void anEntryHasEverySpellingThatItsListAllows()
    {
        const auto has = [](const QString &word, const QStringList &right, const QStringList &wrong = {}) {
            const QStringList all = words::spellingsOf(word);
            return std::ranges::all_of(right, [&](const QString &each) { return all.contains(each); })
                   && std::ranges::none_of(wrong, [&](const QString &each) { return all.contains(each); });
        };
        QVERIFY(has("abate •", {"abate"}));
        QVERIFY(has("to take (a photo)", {"to take", "to take a photo", "to take (a photo)"}, {"a photo"}));
        QVERIFY(has("schreien, rufen", {"schreien", "rufen"}));
        QVERIFY(has("méfier (se)", {"se méfier"}) && has("bueno/a", {"bueno", "buena"}, {"a"}));
        QVERIFY(has("he/she goes", {"he goes", "she goes"}, {"he"}) && has("km/h", {"km/h"}, {"km", "h"}));
        QVERIFY(has("Hello, how are you?", {}, {"Hello"}) && has("der Hund, -e", {"der Hund"}, {"-e"}));
        QCOMPARE(words::withoutWord("Wir rufen laut.", "schreien, rufen", "de"), "Wir ___ laut.");
    }

    void likelyTyposAreFoundWithoutNagging()
    {
        const auto typosIn = [](const QString &text) {
            QStringList found;
            for (const words::Typo &typo : words::likelyTypos(listOf(text.split(u' '))->entries, "en"))
                found << typo.meant;
            return found.join(u' ');
        };
        QCOMPARE(typosIn("seperate recieve because tommorow Febuary"), "separate receive tomorrow February");
        QCOMPARE(typosIn("colour color donut isthmus Aoife Zorp London Mia"), "");
        QCOMPARE(typosIn("maison chien jardin fromage table voiture"), "");
        QCOMPARE(typosIn("gato perro casa libro mesa silla"), "");
        // The editor's new row has no word yet.
        QVERIFY(words::likelyTypos(std::vector<words::Entry>(1), "en").empty());
    }
};

const Suite suite("words", [] { return new WordsTest; });

} // namespace tests::wordssuite

#include "wordstest.moc"
