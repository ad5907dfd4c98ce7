#include "bench/bench.h"
#include "hangman/ai/trickster.h"
#include "support/rig.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace bench {
namespace {

/// A young player: common letters first, and with the clue the word itself once half of it shows.
bool childWins(const hangman::Solver &solver, const words::Entry &first, bool isTrickster, bool settles,
               core::Random &random)
{
    using namespace hangman;
    const Alphabet alphabet;
    Entry held = first;
    Round round({Opening::blanked(alphabet.spell(held.word)), alphabet.keyboardFor(held.word)});
    for (const Letter letter : Letters(U"eaiotsrnlcudpmhgbfywkvxzjq")) {
        const bool dodges = isTrickster && !(settles && hasSettled(round, WordLevel::Easy));
        if (round.isOver()
            || (!dodges && 2 * std::ranges::count(round.slots(), blank, &Slot::key) <= std::ssize(round.slots())))
            break;
        const Guess guess{GuessKind::Letter, {letter}};
        if (dodges)
            held = dodge(solver, round, held, guess, {}, random).entry;
        round.play(guess, round.answer(alphabet.spell(held.word), guess));
    }
    return round.livesLeft(0) > 0;
}

} // namespace

/// The longest that the UI thread is kept until `isDone`, and how long that takes, in milliseconds.
std::pair<double, double> waitFor(const std::function<void()> &act, const std::function<bool()> &isDone)
{
    QElapsedTimer whole;
    whole.start();
    Sample turns;
    turns.time([&] {
        act();
        return 0;
    });
    for (int after = 0; after < 3; after += isDone() ? 1 : 0)
        turns.time([] {
            QCoreApplication::processEvents();
            return 0;
        });
    return {turns.percentile(1), static_cast<double>(whole.nsecsElapsed()) / 1e6};
}

void preview()
{
    for (const char *entry : {"w%1,a clue of ordinary length\n", "Q: w%1\nA: a clue of ordinary length\n",
                              "%1. w%1 /w/ (noun) a clue of ordinary length #tag\n"}) {
        QString text;
        for (int number = 0; number < 5000 / QByteArray(entry).count('\n'); ++number)
            text += QString(entry).arg(number);
        tests::Rig rig;
        QGuiApplication::clipboard()->setText(text);
        rig.trigger("pasteAction");
        const auto isRead = [&] { return rig.get("play").isEnabled(); };
        tests::eventually(isRead);
        QTest::qWait(500);
        double slowest = 0;
        for (const auto &[shown, button] : {std::pair("w7", "word"),
                                            {"a clue of ordinary length", "meaning"},
                                            {"w2400", "word"},
                                            {"a clue of ordinary length", "meaning"}}) {
            rig.get<QPlainTextEdit>("original").find(shown);
            slowest = std::max(slowest,
                               waitFor([&, name = button] { rig.get<QAbstractButton>(name).click(); }, isRead).second);
        }
        report(QStringLiteral("Slowest selection in 5,000 lines like “%1”").arg(text.left(14).simplified()),
               number(slowest, 0, "ms"));
    }
}

void classReport()
{
    for (const int times : {1, 10}) {
        tests::Rig rig;
        for (int list = 0; list < 40 * (times == 1 ? 1 : 10); ++list)
            tests::fillClass(
                rig.app(), list < 40 || list == 399 ? 35 * times : 1,
                QString(
                    "because friend island Wednesday separate necessary rhythm beautiful people enough caught library")
                    .split(u' '));
        rig.settle();
        const auto [longest, whole] = waitFor([&] { rig.window().findChild<QAction *>("teacherAction")->trigger(); },
                                              [&] {
                                                  const auto *table = rig.window().findChild<QTableView *>("table");
                                                  return table != nullptr && table->model()->rowCount() == 35 * times;
                                              });
        report(QStringLiteral("The report for %1 pupils and %2 lists").arg(35 * times).arg(40 * times),
               QStringLiteral("opens in %1; the UI thread is kept %2 at most")
                   .arg(number(whole, 0, "ms"), number(longest, 0, "ms")));
    }
}

void easyTrickster()
{
    constexpr int rounds = 500;
    const hangman::Solver solver(words::loadBuiltInList(words::dictionaryId));
    const auto words = playableWords(solver.list(), words::WordLevel::Easy, {});
    for (const auto &[name, isTrickster, settles] : {std::tuple("Solo", false, false),
                                                     {"the Trickster on Easy", true, true},
                                                     {"a Trickster that never settles", true, false}}) {
        core::Random random(1);
        int won = 0;
        for (int round = 0; round < rounds; ++round)
            won += childWins(solver, *random.pick(words), isTrickster, settles, random) ? 1 : 0;
        report(QStringLiteral("A simulated child wins, of Easy words, in %1").arg(name),
               number(100.0 * won / rounds, 0, "%"));
    }
}

} // namespace bench
