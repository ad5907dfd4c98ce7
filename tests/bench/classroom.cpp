#include "bench/bench.h"
#include "core/count.h"
#include "grids/crossword.h"
#include "grids/wordsearch.h"
#include "hangman/ai/trickster.h"
#include "support/rig.h"
#include "support/school.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDir>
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

void teachersSpread()
{
    constexpr int pupils = 35;
    tests::Home other;
    const QString classId = tests::fillSchool(*other, pupils, 38);
    other.close();
    // As after a start: the players have been read, and none of their marks or tries.
    tests::Rig rig;
    for (const QString &file : tests::filesUnder(other.path()))
        tests::writeFile(rig.home().path(QDir(other.path()).relativeFilePath(file)), tests::readFile(file));
    rig.app().players.refresh();
    rig.app().players.showClass(classId);
    for (const char *when : {"at first", "again"}) {
        rig.trigger("myPageAction");
        const auto [longest, whole] = waitFor([&] { rig.window().findChild<QAction *>("teacherAction")->trigger(); },
                                              [&] {
                                                  const auto *table = rig.window().findChild<QTableView *>("marks");
                                                  return table != nullptr && table->model()->rowCount() == pupils;
                                              });
        report(QStringLiteral("The spread for 35 pupils with a year of marks, %1").arg(when),
               QStringLiteral("opens in %1; the UI thread is kept %2 at most")
                   .arg(number(whole, 0, "ms"), number(longest, 0, "ms")));
    }
}

void wordGrids()
{
    for (const auto &[name, make] : {std::pair("Word search", &grids::wordSearch), {"Crossword", &grids::crossword}})
        for (const bool isScheme : {true, false}) {
            Sample times;
            Sample shares;
            Sample full;
            for (const words::ListSummary &summary : words::builtInLists())
                for (quint64 seed = 1; seed <= 3 && summary.id != words::dictionaryId
                                       && (words::schemeYearOf(summary.id) > 0) == isScheme;
                     ++seed) {
                    const words::SharedList list = words::loadBuiltInList(summary.id);
                    const grids::Grid grid = times.time([&, make = make] { return make(*list, seed); });
                    const double share =
                        100.0 * core::countOf(grid.words) / std::min<int>(summary.count, grids::mostWords);
                    shares.add(share);
                    full.add(share >= 90 ? 100 : 0);
                }
            report(QStringLiteral("%1 from %2")
                       .arg(name, isScheme ? "the scheme's lists" : "up to 30 words of the other lists"),
                   QStringLiteral("takes %1 of the words, and 90% or more in %2 of grids; %3, at most %4")
                       .arg(number(shares.mean(), 1, "%"), number(full.mean(), 1, "%"),
                            number(times.percentile(0.5), 1, "ms"), number(times.percentile(1), 1, "ms")));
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
