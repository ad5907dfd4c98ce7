#include "words/levels.h"
#include "hangman/fivedealer.h"
#include "play/five/fiverecord.h"
#include "support/play.h"
#include "support/suites.h"
#include "words/builtinlists.h"

namespace tests::levelssuite {

using namespace hangman;

QString wordsOn(QDate day, const QString &language, const QSet<QString> &withheld = {})
{
    const FiveDeal deal = dealFive(day.toJulianDay(), language, withheld);
    return play::FiveRecord{{}, day, Five(deal)}.words().join(u' ') + u' ' + QString::number(deal.par);
}

Five shortFive(int lives)
{
    return Five(
        {"en",
         {{"cat", "It purrs"}, {"dog", "It barks"}, {"owl", "It hoots"}, {"bee", "It hums"}, {"hen", "It clucks"}},
         lives,
         2});
}

class LevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mediumAndHardDealOnlyChosenWords()
    {
        const SharedList dictionary = loadForPlay(dictionaryId, Dialect::American);
        const auto find = [&](const QString &word) {
            return *std::ranges::find(dictionary->entries, word, &Entry::word);
        };
        QCOMPARE(find("drably").level, WordLevel::Any);
        QCOMPARE(find("redound").level, WordLevel::Any);
        std::size_t dealt = 0;
        for (const WordLevel level : {WordLevel::Medium, WordLevel::Hard})
            for (const Entry *entry : playableWords(*dictionary, level, {})) {
                QVERIFY2(entry->category != Category::None && !entry->clue.isEmpty(), qPrintable(entry->word));
                ++dealt;
            }
        QCOMPARE_GE(dealt, 2950U);
        QCOMPARE(playableWords(*dictionary, WordLevel::Easy, {}).size(), 2600);
        QCOMPARE_GE(dictionary->entries.size(), 22'014U);
        QCOMPARE(loadBuiltInList("en/sayings")->entries.size(), 300);
    }

    void everyLanguageHasLevels()
    {
        for (const QString language : {"de", "es", "fr", "it"}) {
            const SharedList list = loadForPlay(play::firstListId(language), Dialect::American);
            QCOMPARE_GE(list->entries.size(), 1500U);
            QCOMPARE(std::ranges::count(list->entries, Category::None, &Entry::category), 0);
            for (const WordLevel level : {WordLevel::Easy, WordLevel::Medium, WordLevel::Hard})
                QCOMPARE_GE(std::ranges::count(list->entries, level, &Entry::level), 450);
        }
    }

    void aDaysWordsAndParNeverChange()
    {
        QCOMPARE(wordsOn({2027, 1, 1}, "en"), "thousand smoothie sorrow plummet mirage 15");
        QCOMPARE(wordsOn({2027, 6, 30}, "en"), "tickle quarry punctuation stiletto centenarian 10");
        QCOMPARE(wordsOn({2030, 2, 28}, "en"), "dig celebrity undergrowth dromedary stardust 17");
        QCOMPARE(wordsOn({2027, 1, 1}, "de"), "Streit Marzipan Tischler Fondue Synkope 13");
        QCOMPARE(wordsOn({2027, 1, 1}, "es"), "frío siglo comedia tándem púgil 17");
        QCOMPARE(wordsOn({2027, 1, 1}, "fr"), "gare maladroit dictionnaire pangolin courroux 11");
        QCOMPARE(wordsOn({2027, 1, 1}, "it"), "chiave leggenda dama tridente sosia 15");
    }

    void aWithheldWordIsReplacedAndTheRestStay()
    {
        const QStringList usual = wordsOn({2027, 1, 1}, "en").split(u' ').first(5);
        QStringList other = wordsOn({2027, 1, 1}, "en", {usual[1]}).split(u' ').first(5);
        QVERIFY(!usual.contains(other[1]));
        other[1] = usual[1];
        QCOMPARE(other, usual);
    }

    void oneSetOfLivesPaysForMissesAndClues()
    {
        Five game = shortFive(4);
        QVERIFY(game.play({GuessKind::Letter, U"z"}) && game.play({GuessKind::Clue, {}}));
        QVERIFY(!game.play({GuessKind::Clue, {}}) && !game.play({GuessKind::ShowLetter, {}}) && !game.goOn());
        QVERIFY(game.play({GuessKind::Word, U"cat"}) && !game.play({GuessKind::Letter, U"d"}) && game.goOn());
        QCOMPARE(game.livesLeft(), 2);
        QVERIFY(game.play({GuessKind::Word, U"dig"}) && !game.play({GuessKind::Clue, {}}) && !game.isOver());
        QVERIFY(game.play({GuessKind::Letter, U"z"}) && game.isOver() && !game.isWon() && !game.goOn());
        QCOMPARE(game.found(), 1);
        QJsonObject saved = play::FiveRecord{"id", {2027, 1, 1}, game}.toJson();
        QCOMPARE(play::FiveRecord::from(saved)->game.livesLostOn(1), 2);
        saved["lives"] = 3;
        QVERIFY(!play::FiveRecord::from(saved));
    }

    void soloBringsBackAWordOfAnOwnListThatWasLost()
    {
        Home home;
        startRound(*home, QString("cat dog owl bee hen fox pig cow ant elk emu yak").split(u' '), {.lives = 4});
        const QString lost = home->hangman.match()->hiddenWord();
        for (const QChar letter : QString("zqjv"))
            home->hangman.match()->guess(letter);
        QStringList next;
        for (int round = 0; round < 3; ++round) {
            home->hangman.playAgain();
            next << home->hangman.match()->hiddenWord();
            home->hangman.match()->guess(next.back());
        }
        QCOMPARE(next.indexOf(lost), 2);
    }
};

const Suite suite("levels", [] { return new LevelsTest; });

} // namespace tests::levelssuite

#include "levelstest.moc"
