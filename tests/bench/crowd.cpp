// How long the UI thread is kept when the data folder is as large as a school's.

#include "bench/bench.h"
#include "support/rig.h"

#include <QAbstractButton>
#include <QJsonDocument>
#include <QMenu>

namespace bench {
namespace {

/// The longest wait of a timer that is due every millisecond.
class StallWatch {
public:
    StallWatch()
    {
        QObject::connect(&m_pulse, &QTimer::timeout, &m_pulse, [this] { lap(); });
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.start(1);
        m_waiting.start();
    }
    double takeLongestMs()
    {
        lap();
        return std::exchange(m_longestMs, 0);
    }

private:
    void lap()
    {
        m_longestMs = std::max(m_longestMs, static_cast<double>(m_waiting.nsecsElapsed()) / 1e6);
        m_waiting.start();
    }

    QTimer m_pulse;
    QElapsedTimer m_waiting;
    double m_longestMs = 0;
};

void fillFolder(tests::Rig &rig)
{
    storage::Files &files = rig.home().files();
    const QString robin = rig.app().players.current().id;
    for (int result = 0; result < 33; ++result) {
        classroom::GameResult played = tests::roundResult(result % 7);
        if (result % 3 == 0)
            played.categories = {result % 2 == 0 ? "battleship/classic/mate" : "battleship/salvo/captain"};
        files.players.record(robin, played);
    }
    const std::vector<storage::Event> history = files.players.sinceReset(robin);
    files.hold();
    for (int pupil = 1; pupil < 3000; ++pupil) {
        const QString id = files.players.join(QStringLiteral("Pupil %1").arg(pupil)).id;
        for (storage::Event event : history) {
            event.subject = id;
            files.journals.add(storage::topics::players, event);
        }
    }
    for (int result = 0; result < 1000; ++result)
        files.players.record(robin, tests::roundResult(result % 7));
    for (int week = 0; week < 500; ++week)
        static_cast<void>(files.lists.save({storage::ListFiles::newOwnId(),
                                            QStringLiteral("Week %1").arg(week),
                                            "en",
                                            {{"island", {}}, {"knight", {}}}}));
    // Fifty finished games on the most crowded board, for the review.
    rig.app().battleship.newGame({{15, {6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1}, true}});
    tests::playOut(rig.battle());
    for (int game = 0; game < 50; ++game)
        rig.home().files().games.archive({robin, "battleship", QString::number(game)}, game, rig.battle().toJson());
    rig.app().battleship.newGame({});
    rig.app().players.refresh();
    rig.app().lists.refresh();
    rig.settle();
}

void measureActions(tests::Rig &rig, const QString &situation)
{
    app::AppModel &app = rig.home().withoutWaiting();
    StallWatch watch;
    std::pair<double, QString> longest;
    const auto measure = [&](const QString &action, const std::function<void()> &act, int watchMs = 400) {
        QEventLoop loop;
        QTimer::singleShot(0, &loop, act);
        QTimer::singleShot(watchMs, &loop, &QEventLoop::quit);
        watch.takeLongestMs();
        loop.exec();
        const double keptMs = watch.takeLongestMs();
        longest = std::max(longest, {keptMs, action});
        if (qEnvironmentVariableIsSet("BENCH_VERBOSE"))
            report("  " + action, number(keptMs, 1, "ms"));
    };
    const auto trigger = [&](const QString &action) {
        return [&rig, action] { rig.window().findChild<QAction *>(action)->trigger(); };
    };
    for (const QString page : {"battleshipAction", "hangmanAction"}) {
        measure(page, trigger(page));
        play::MatchController &controller = app.controller(rig.window().game());
        for (int move = 0; move < 200 && !controller.current()->isOver(); ++move)
            measure("a move", [&] { tests::makeMove(*controller.current()); }, 30);
        measure("Play again", [&] { controller.playAgain(); });
        for (const QString action : {"newGameAction", "reviewAction", "statisticsAction", "managePlayersAction",
                                     "addPlayerAction", "listsAction", "progressAction"}) {
            measure(action, trigger(action), 1200);
            measure("closing " + action, [&] { QTest::keyClick(rig.top().focusWidget(), Qt::Key_Escape); });
        }
    }
    measure("my page", trigger("myPageAction"), 1200);
    measure("adding a player", [&] { app.players.join("Newcomer, " + situation); }, 3000);
    measure("removing a player", [&] { app.players.remove({app.players.current().id}); }, 3000);
    measure(
        "changing the player", [&] { app.players.join("Robin", [&] { rig.window().showGame(rig.window().game()); }); },
        1000);
    measure("deleting a list", [&] { app.lists.remove(QString(app.lists.own().front().id)); });
    if (situation.contains("away")) {
        measure("resetting everyone", [&] { app.players.resetEveryone(); }, 3000);
        measure("quitting", trigger("quitAction"));
    }
    report("UI thread kept, 3,000 players, 500 lists, 100,000 results, " + situation + ' ',
           QStringLiteral("at most %1 (%2)").arg(number(longest.first, 1, "ms"), longest.second));
}

} // namespace

void crowdedFolder()
{
    tests::Rig rig;
    fillFolder(rig);
    measureActions(rig, "folder there");
    rig.settle();
    const tests::Away away(rig.home().path());
    measureActions(rig, "folder away");
}

} // namespace bench
