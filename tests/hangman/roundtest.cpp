#include "hangman/ai/solver.h"
#include "hangman/ai/trickster.h"
#include "hangman/deck.h"
#include "hangman/review.h"
#include "support/play.h"
#include "support/suites.h"

namespace tests::roundsuite {

using namespace hangman;

const Alphabet english;

Round roundOn(const QString &word, int lives = 6, int seats = 1)
{
    return Round({Opening::blanked(english.spell(word)), english.keyboardFor(word), lives, seats});
}

bool play(Round &round, const QString &word, const Guess &guess)
{
    return round.allows(guess) && round.play(guess, round.answer(english.spell(word), guess));
}

void playLetters(Round &round, const QString &word, const Letters &letters)
{
    for (const Letter letter : letters)
        QVERIFY(play(round, word, {GuessKind::Letter, {letter}}));
}

class RoundTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void keysFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("buttons");
        QTest::newRow("French accents") << "fr" << "Élève" << "eleve" << 26;
        QTest::newRow("French ligature") << "fr" << "cœur" << "coeur" << 26;
        QTest::newRow("Spanish") << "es" << "pingüiño" << "pinguiño" << 27;
        QTest::newRow("German") << "de" << "Größe" << "größe" << 30;
        QTest::newRow("foreign accents") << "en" << "piñata" << "pinata" << 26;
        QTest::newRow("signs") << "en" << "it's 4/x-y" << "it s   x y" << 26;
        QTest::newRow("Greek") << "el" << "Ήλιος" << "ηλιοσ" << 24;
        QTest::newRow("Cyrillic") << "ru" << "Кот" << "кот" << 33;
        QTest::newRow("Ukrainian") << "uk" << "їжак" << "їжак" << 33;
        QTest::newRow("Serbian") << "sr" << "ђак" << "ђак" << 30;
        QTest::newRow("Hebrew finals") << "en" << "מים" << "מימ" << 22;
        QTest::newRow("Arabic alefs") << "ar" << "أإآا" << "اااا" << 31;
        QTest::newRow("Romanian cedillas") << "ro" << "şțșţ" << "șțșț" << 31;
        QTest::newRow("kana") << "ja" << "りんご" << "りんこ" << 48;
        QTest::newRow("Armenian") << "en" << "ծով" << "ծով" << 38;
    }

    void lettersHaveTheirLanguagesOrderAndCapitals()
    {
        QCOMPARE(Alphabet("tr").inCapitals("iki ılık"), "İKİ ILIK");
        QCOMPARE(Alphabet("de").inCapitals("größe"), "GRÖßE");
        QVERIFY(toText(Alphabet("tr").keyboardFor("iki")).startsWith("abcçdefgğhıij"));
        QVERIFY(toText(Alphabet("pl").keyboardFor("kot")).startsWith("aąbcćdeę"));
        QCOMPARE(Alphabet("no").language(), "nb");
        QVERIFY(!Alphabet::languages().contains("no"));
        QCOMPARE(likelyLanguage("їжак кіт", "en"), "uk");
        QCOMPARE(likelyLanguage("ışık ağaç", "en"), "tr");
        QCOMPARE(likelyLanguage("café piñata owl", "en"), "en");
    }

    void theFirstReleasesKeysAreKeptForItsRounds()
    {
        const Alphabet released("he", Alphabet::Edition::FirstRelease);
        QCOMPARE(toText(released.keysOf("מים")), "מים");
        QCOMPARE(released.keyboardFor("מים").size(), 27U);
        QCOMPARE(toText(Alphabet("ro", Alphabet::Edition::FirstRelease).keysOf("şș")), "sș");
    }

    void keysFollowTheLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, word);
        QTEST(toText(Alphabet(language).keysOf(word)), "keys");
        QTEST(int(Alphabet(language).keyboardFor(word).size()), "buttons");
    }

    void wrongGuessesCostLives()
    {
        Round round = roundOn("ice-cream", 4);
        playLetters(round, "ice-cream", U"cz");
        QCOMPARE(toText(round.observation().pattern), "_c_ c____");
        QVERIFY(play(round, "ice-cream", {GuessKind::Word, U"accurate"}));
        QVERIFY(play(round, "ice-cream", {GuessKind::ShowLetter, {}}));
        QCOMPARE(round.livesLeft(0), 1);
        QVERIFY(!round.allows({GuessKind::ShowLetter, {}}));
        QVERIFY(!round.allows({GuessKind::Letter, U"z"}));
        QVERIFY(play(round, "ice-cream", {GuessKind::Word, U"icecream"}));
        QCOMPARE(round.winner(), 0);
        QCOMPARE(round.wrongGuesses(0), 3);
    }

    void aDuelPassesTheTurnOnAMistakeAndGoesOnAlone()
    {
        Round round = roundOn("cab", 4, 2);
        playLetters(round, "cab", U"a");
        QCOMPARE(round.turn(), 0);
        playLetters(round, "cab", U"defghij");
        QCOMPARE(round.livesLeft(0), 0);
        QCOMPARE(round.turn(), 1);
        playLetters(round, "cab", U"bc");
        QCOMPARE(round.winner(), 1);
        QCOMPARE(round.wrongGuesses(1), 3);
    }

    void wholeRoundsKeepTheirInvariants()
    {
        const SharedList list = words::loadBuiltInList(dictionaryId);
        core::Random random(1);
        for (int count = 0; count < 4000; ++count) {
            const QString word = random.pick(list->entries).word;
            const int lives = std::array{4, 6, 10}.at(count % 3);
            Round round = roundOn(word, lives);
            int wrong = 0;
            while (!round.isOver())
                if (const Letter letter = random.pick(round.opening().keyboard);
                    play(round, word, {GuessKind::Letter, {letter}}))
                    wrong += word.contains(toText({letter})) ? 0 : 1;
            QCOMPARE(round.wrongGuesses(0), wrong);
            QCOMPARE(round.winner().has_value(), wrong < lives);
            QVERIFY(round.agreesWith(english.spell(word)));
        }
    }

    void noWordRepeatsUntilTheListIsUsedUp()
    {
        const SharedList list = listOf({"one", "two", "three", "Four"});
        core::Random random(1);
        Deck deck;
        for (int pass = 0; pass < 5; ++pass) {
            QSet<QString> dealt;
            for (int word = 0; word < 3; ++word)
                dealt << deck.deal(*list, WordLevel::Any, {banKey("FOUR")}, random)->word;
            QCOMPARE(dealt, QSet<QString>({"one", "two", "three"}));
        }
    }

    void aLostWordComesBackAtGrowingIntervalsUntilMastered()
    {
        const SharedList list = words::loadBuiltInList("en/animals");
        core::Random random(1);
        Deck deck;
        const QString hard = deck.dealForPractice(*list, WordLevel::Any, {}, random)->word;
        deck.learn({hard, true, 1, 6});
        QList<int> returns;
        for (int round = 1; round < 40; ++round) {
            const QString word = deck.dealForPractice(*list, WordLevel::Any, {}, random)->word;
            deck.learn({word, true, 6, 6});
            if (word == hard)
                returns << round;
        }
        QCOMPARE(returns, QList({3, 9, 22}));
        QVERIFY(deck.cards[hard].isPractised());
    }

    void theTricksterDodgesButNeverLies()
    {
        const Solver solver(words::loadBuiltInList(dictionaryId));
        core::Random random(1);
        int changes = 0;
        for (int count = 0; count < 20; ++count) {
            Entry held = random.pick(solver.list().entries);
            for (Round round = roundOn(held.word, 10); !round.isOver();) {
                const Guess guess{GuessKind::Letter, {solver.commonestLetter(round.observation())}};
                const Entry next = dodge(solver, round, held, guess, {}, random).entry;
                changes += std::exchange(held, next) == next ? 0 : 1;
                QVERIFY(round.agreesWith(english.spell(held.word)));
                QVERIFY(play(round, held.word, guess));
            }
        }
        QVERIFY(changes > 20);
    }

    void theSolverLooksAheadAndCopesWithUnknownWords()
    {
        const Solver solver(words::loadBuiltInList(dictionaryId));
        std::array<int, 2> lost{};
        for (const Entry &entry : solver.list().entries)
            for (int player = 0; player < 2 && entry.word.size() == 3; ++player) {
                Round round = roundOn(entry.word);
                while (!round.isOver())
                    playLetters(round, entry.word,
                                {player == 0 ? solver.bestLetter(round.observation())
                                             : solver.commonestLetter(round.observation())});
                lost.at(player) += round.winner() ? 0 : 1;
            }
        QVERIFY(lost[0] < lost[1]);
        QCOMPARE(toText({solver.bestLetter({U"blorpifica_ion", U"e", {}, english.keyboardFor("a"), 3})}), "t");
    }

    void aReviewCountsTheWordsThatFitted()
    {
        Round round = roundOn("cat");
        playLetters(round, "cat", U"oa");
        const std::vector<GuessReview> review =
            reviewRound(round, Solver(listOf({"cat", "hat", "dog", "pit", "horse"})));
        QCOMPARE(review.at(0).fitting, 4);
        QCOMPARE(review.at(0).chance, 0.25);
        QCOMPARE(review.at(1).fitting, 3);
        QCOMPARE(review.at(1).chanceOf(review.at(1).likeliest()), 1.0);
        QCOMPARE(review.at(1).left, 2);
        QCOMPARE(turningPointOf(review), std::nullopt);
    }
};

const Suite suite("round", [] { return new RoundTest; });

} // namespace tests::roundsuite

#include "roundtest.moc"
