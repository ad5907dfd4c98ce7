#include "bench/bench.h"
#include "support/rig.h"
#include "widgets/look/theme.h"

namespace bench {
namespace {

/// Times each repaint of a window, from its first widget to the hand-over to the display.
class FrameTimer : public QObject {
public:
    explicit FrameTimer(QWidget &window) { window.installEventFilter(this); }
    Sample frames;

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        return event->type() == QEvent::UpdateRequest && frames.time([&] { return watched->event(event); });
    }
};

/// Plays both games by clicking, and leaves each move some time to be animated.
void clickThrough(tests::Rig &rig, Sample &clicks, int pauseMs)
{
    const auto click = [&](const auto &act) {
        clicks.time([&] {
            act();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            return true;
        });
        QTest::qWait(pauseMs);
    };
    rig.trigger("battleshipAction");
    while (tests::waitForTurn(rig.battle()) && !rig.battle().isOver()) {
        const battleship::Cell cell =
            battleship::chooseTargets(battleship::Level::Admiral, rig.battle().game().seenBy(0), 1, 1).front();
        click([&] { rig.clickCell("right", cell); });
    }
    tests::eventually([&] { return rig.get("playAgain").isVisible(); });
    QTest::qWait(10 * pauseMs);
    rig.click("playAgain");
    QTest::qWait(10 * pauseMs);
    rig.trigger("hangmanAction");
    for (int round = 0; round < 3; ++round) {
        for (const QChar letter : QStringLiteral("EATRNOLSICUDPMHGBFYWKVXZJQ"))
            if (!rig.round().isOver())
                click([&] { rig.clickLetter(letter); });
        QTest::qWait(5 * pauseMs);
        rig.click("playAgain");
    }
}

void measureFrames(const QString &themeId)
{
    tests::Rig rig;
    rig.trigger("view/motion");
    widgets::applyTheme(themeId);
    rig.window().setGeometry(0, 0, 1920, 1080);
    QTest::qWait(300);
    FrameTimer timer(rig.window());
    Sample clicks;
    for (int pass = 0; pass < 4; ++pass)
        clickThrough(rig, clicks, 100);
    report("At 1920×1080, 99th percentile, " + themeId,
           QStringLiteral("click to painted result %1, frame %2")
               .arg(number(clicks.percentile(0.99), 1, "ms"), number(timer.frames.percentile(0.99), 1, "ms")));
}

/// As a dragged corner does, a few pixels at a time.
void measureResizing(const QString &name, QWidget &window)
{
    window.show();
    QTest::qWait(300);
    Sample steps;
    for (int step = 0; step <= 150; ++step)
        steps.time([&] {
            window.setGeometry(0, 0, 1020 + 6 * step, 630 + 3 * step);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
            return true;
        });
    report("A step of resizing to 1920×1080, " + name,
           QStringLiteral("median %1, 99th percentile %2")
               .arg(number(steps.percentile(0.5), 1, "ms"), number(steps.percentile(0.99), 1, "ms")));
}

} // namespace

void painting()
{
    measureResizing("an empty window", *std::make_unique<QWidget>());
    for (const QString page : {"battleship", "hangman"}) {
        tests::Rig rig;
        rig.trigger(page + "Action");
        measureResizing(page, rig.window());
    }
    for (const QString theme : {"paper", "halloween"})
        measureFrames(theme);
}

void memoryGrowth()
{
    tests::Rig rig;
    rig.app().battleship.newGame({{7, {4, 3, 2}}});
    double early = 0;
    for (int game = 1; game <= 2000; ++game) {
        const auto kind = static_cast<core::GameKind>(game % 2);
        rig.window().showGame(kind);
        tests::playOut(*rig.app().controller(kind).current());
        rig.app().store.waitUntilIdle();
        rig.settle();
        rig.click("playAgain");
        if (game == 100)
            early = residentMegabytes(QCoreApplication::applicationPid());
    }
    const double late = residentMegabytes(QCoreApplication::applicationPid());
    report("Memory after 2,000 games, beside 100",
           QStringLiteral("%1 beside %2: %3")
               .arg(number(late, 1, "MB"), number(early, 1, "MB"), number(late / early, 3, "×")));
}

} // namespace bench
