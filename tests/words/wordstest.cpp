#include "support/suites.h"
#include "words/builtinlists.h"
#include "words/clues.h"
#include "words/glossary.h"

namespace tests::wordssuite {

class WordsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cluesAndPicturesAreBorrowed()
    {
        const words::Glossary english("en");
        QVERIFY(!english.clueFor("fox").isEmpty() && english.clueFor("Foxes") == english.clueFor("fox"));
        QVERIFY(!english.clueFor("harbour").isEmpty() && english.clueFor("zorp").isEmpty());
        QVERIFY(!words::Glossary("de").clueFor("Hunde").isEmpty());
        QVERIFY(words::pictureOf("Rabbit", "en").endsWith(".png") && words::pictureOf("arm", "de").isEmpty());
        for (const char *language : {"en", "de", "es", "fr", "it"})
            QVERIFY(words::resourceRows(QString(":/pictures/%1.tsv").arg(language)).size() >= 300);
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
};

const Suite suite("words", [] { return new WordsTest; });

} // namespace tests::wordssuite

#include "wordstest.moc"
