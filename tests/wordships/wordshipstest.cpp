#include "support/play.h"
#include "support/suites.h"
#include "wordships/dealing.h"
#include "wordships/rival.h"

#include <QTest>

namespace tests::wordshipssuite {

using namespace wordships;
using battleship::Level;

/// Both sides hunt these words, which lie across from the left on every second row.
Game gameOf(const QStringList &words)
{
    Waters waters{8, "en"};
    for (int row = 0; const QString &word : words)
        waters.ships.push_back({{word, {}}, false, {{0, 2 * row++}, static_cast<int>(word.size()), false}});
    return {{waters, waters}, true};
}

QString shown(const Game &game)
{
    QString text;
    for (const QString &tile : game.chartOf(0).found.back().tiles)
        text += tile.isEmpty() ? "_" : tile;
    return text;
}

QString wordsIn(const Waters &waters)
{
    QStringList found;
    for (const WordShip &ship : waters.ships)
        found << ship.entry.word;
    found.sort();
    return found.join(u' ');
}

class WordShipsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aMissEndsTheTurnAndAHitBringsUpTheShip()
    {
        Game game = gameOf({"friend", "owl"});
        game.play({{0, 1}});
        QCOMPARE(game.turn(), 1);
        game.play({{7, 7}});
        game.play({{3, 0}});
        QCOMPARE(game.turn(), 0);
        QCOMPARE(shown(game), "___e__");
        QCOMPARE(game.refusalOf({{0, 2}}), Refusal::NameTheShip);
        QCOMPARE(game.play({{}, "friend"}).kind, Event::Taken);
        QCOMPARE(game.turn(), 0);
        QCOMPARE(game.refusalOf({{}, "owl"}), Refusal::NothingToName);
        QCOMPARE(game.refusalOf({{6, 1}}), Refusal::NoShipThere);
    }

    void aWrongSpellingOrABlankCostsTheTurnAndShowsALetter()
    {
        Game game = gameOf({"friend", "owl"});
        game.play({{0, 0}});
        game.play({{}, "freind"});
        QCOMPARE(shown(game), "f_i___");
        QCOMPARE(game.turn(), 1);
        game.play({{7, 7}});
        game.play({{5, 0}});
        QCOMPARE(shown(game), "f_i__d");
        QCOMPARE(game.turn(), 1);
    }

    void whoeverLosesStillWritesEveryWord()
    {
        Game game = gameOf({"friend", "owl"});
        for (const Move &move : std::vector<Move>{{{7, 7}}, {{0, 0}}, {{}, "friend"}, {{0, 2}}, {{}, "owl"}})
            game.play(move);
        QVERIFY(game.winner() == 1 && !game.isOver());
        for (const char *written : {"frend", "friend", "owl"})
            game.play({{}, written});
        QVERIFY(game.winner() == 1 && game.isOver());
    }

    void aRightToLeftWordStartsAtTheRight()
    {
        Game game = gameOf({"שלום"});
        game.play({{3, 0}});
        QCOMPARE(shown(game), "ש___");
    }

    void aRivalKnowsOnlyWhatItHasUncovered()
    {
        const QStringList vocabulary{"cat", "cot", "cut"};
        for (const Level level : core::valuesOf<Level>())
            for (quint64 seed = 0; seed < 20; ++seed) {
                std::array games{gameOf({"cat"}), gameOf({"cut"})};
                std::vector<Move> moves;
                for (Game &game : games) {
                    game.play({{0, 0}});
                    moves.push_back(rivalMove(level, game.chartOf(0), vocabulary, core::Random(seed)));
                }
                QVERIFY(moves[0].cell == moves[1].cell && moves[0].spelling == moves[1].spelling);
                QCOMPARE(moves[0].spelling.isEmpty(), level < Level::Captain);
            }
    }

    void anyListIsDealtSavedAndFinished_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("language");
        QTest::newRow("one") << QStringList{"a"} << "en";
        QTest::newRow("three") << QStringList{"cat", "cats", "dog"} << "en";
        QTest::newRow("long") << QStringList{"antidisestablishmentarianism", "a stitch in time saves nine",
                                             "incomprehensibility",          "internationalisation",
                                             "characteristically",           "uncharacteristic"}
                              << "en";
        QTest::newRow("forms") << QStringList{"to take (a photo)", "grey, gray", "O'Neil", "well-known", "Wednesday"}
                               << "en";
        QTest::newRow("accents") << QStringList{"élève", "cœur", "garçon", "l'été"} << "fr";
        QTest::newRow("German") << QStringList{"Straße", "die Übung"} << "de";
        QTest::newRow("Hebrew") << QStringList{"שלום", "ספר", "בית ספר"} << "he";
        QTest::newRow("Hindi") << QStringList{"किताब", "पानी", "नमस्ते"} << "hi";
    }

    void anyListIsDealtSavedAndFinished()
    {
        QFETCH(QStringList, words);
        QFETCH(QString, language);
        Home home;
        const classroom::Player player = home->players.current();
        const words::SharedList list = listOf(words, language);
        QVERIFY(home.files().lists.save(*list));
        for (quint64 seed = 0; seed < 16; ++seed) {
            core::Random random(seed);
            play::ShipsDeal deal = play::dealShips(
                home.files(), player, {{list->id, list->id}, {}, seed < 12 ? "" : "guest:Sam"}, "en", 0, random);
            Game &game = deal.record->game;
            QVERIFY(deal.failures.empty());
            for (int moves = 0; !game.isOver(); ++moves) {
                QVERIFY(moves < 1000);
                game.play(rivalMove(static_cast<Level>(seed % 4), game.chartOf(game.turn()), deal.vocabulary,
                                    core::Random(random.next())));
            }
            QCOMPARE(play::ShipsRecord::from(deal.record->toJson()).value().game.winner(), game.winner());
        }
    }

    void theEnemyHasTheNeediestWordsAndMyFleetIsNoCrib()
    {
        Home home;
        const classroom::Player player = home->players.current();
        const QStringList needy{"play", "friend", "island", "people", "busy"};
        const words::SharedList list =
            listOf(needy + QStringList{"playing", "friendly", "owl", "fox", "hen", "cow", "pig"});
        QVERIFY(home.files().lists.save(*list));
        for (const QString &word : needy)
            home.files().progress.learn(player.id, list->id, "sitting", spelling::Attempt{word, 1, "wrong"});
        const Game game = play::dealShips(home.files(), player, {{list->id}}, "en", 2, core::Random(1)).record->game;
        QCOMPARE(wordsIn(game.watersOf(0)), "busy friend island people play");
        QCOMPARE(wordsIn(game.watersOf(1)), "cow fox hen owl pig");
    }

    void aGameReportsTriesAndMastersNothing()
    {
        spelling::Progress progress;
        for (spelling::Day day = 1; day < 9; ++day)
            progress.add({.word = "owl", .day = day, .isInGame = true});
        QVERIFY(progress.right == 8 && progress.goodDays == 0);
        progress.add({.word = "owl", .day = 9});
        QVERIFY(!progress.isDue(9));
        progress.add({.word = "owl", .day = 9, .misspelling = "oul", .isInGame = true});
        QVERIFY(progress.isDue(9) && progress.goodDays == 1);
    }
};

const Suite suite("wordships", [] { return new WordShipsTest; });

} // namespace tests::wordshipssuite

#include "wordshipstest.moc"
