#include "support/play.h"
#include "support/suites.h"

namespace tests::hangmansuite {

class HangmanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWholeWordWithTheWrongAccentIsTakenAndCorrected()
    {
        Home home;
        startRound(*home, {"Bär"}, {.language = "de"});
        QVERIFY(home->hangman.match()->guess("bar"));
        QCOMPARE(home->hangman.match()->round().winner(), 0);
        QCOMPARE(home->hangman.match()->slip(), "bar");
    }

    void aBeginnersFewKeysStayOffTheHilltop()
    {
        Home home;
        home->players.edit(home->players.current().id, [](classroom::Player &player) { player.isBeginner = true; });
        home.reopen();
        home->hangman.newRound({.listId = "en/animals"});
        QVERIFY(home->hangman.match()->round().opening().keyboard.size() <= 16);
        QVERIFY(home->hangman.match()->guess(home->hangman.match()->hiddenWord()));
        QCOMPARE(home.tally(classroom::allRounds).won, 1);
        QCOMPARE(home.tally(classroom::hilltopRounds).played, 0);
    }

    void theEasyTricksterSettlesAndOffersItsClue()
    {
        Home home;
        home->hangman.newRound({.mode = hangman::Mode::Trickster});
        play::HangmanMatch &round = *home->hangman.match();
        QVERIFY(!round.hasClue());
        QVERIFY(round.guess("q") && round.guess("x"));
        QVERIFY(eventually([&] { return round.round().moves().size() == 2; }));
        const QString held = round.hiddenWord();
        QVERIFY(round.hasClue() && round.guess(held));
        QCOMPARE(round.round().winner(), 0);
    }
};

const Suite suite("hangman", [] { return new HangmanTest; });

} // namespace tests::hangmansuite

#include "hangmantest.moc"
