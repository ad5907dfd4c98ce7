#include "support/scenes.h"
#include "widgets/controls/languages.h"
#include "widgets/look/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace tests::monkeysuite {

/// Uses the window as an impatient child would.
class Monkey {
public:
    Monkey(Rig &rig, quint64 seed) : m_rig(rig), m_random(seed) {}

    void act()
    {
        QWidget &top = m_rig.top();
        const std::size_t roll = m_random.below(1000);
        // It stays off the disk outside its own folder. The rig has no network but loopback.
        const bool isOutOfBounds =
            top.inherits("QFileDialog")
            || (top.objectName() == u"ClassFolderDialog" && QDir::isAbsolutePath(m_rig.text("path")));
        // Looking for printers would ask the network.
        if (top.objectName() == u"PrintDialog")
            m_rig.get("print").setEnabled(false);
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        else if (isOutOfBounds || (m_rig.hasDialog() && roll < 60))
            top.close();
        else if (!m_rig.hasDialog() && roll < 30)
            useMenu();
        else if (roll < 350)
            pressKey();
        else if (!m_rig.hasDialog() && roll < 700 && !usable<widgets::ButtonGrid>().isEmpty())
            clickGrid();
        else
            useControl();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <typename Widget> QList<Widget *> usable() const
    {
        QList<Widget *> found = m_rig.top().findChildren<Widget *>();
        found.removeIf([](const Widget *widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty()
                   || widget->focusPolicy() == Qt::NoFocus || widget->testAttribute(Qt::WA_TransparentForMouseEvents);
        });
        return found;
    }

    QPoint pointIn(const QWidget *widget)
    {
        return {int(m_random.below(widget->width())), int(m_random.below(widget->height()))};
    }

    void useMenu()
    {
        QList<QAction *> actions = m_rig.window().findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            return action->objectName().isEmpty() || action->objectName() == u"quitAction"
                   || action->objectName() == u"view/sound";
        });
        const std::size_t roll = m_random.below(10);
        if (roll == 0)
            m_rig.app().players.join(m_random.pick(QStringList{"Robin", "Sam", "<b>A&B"}));
        else if (roll == 1)
            m_rig.window().resize(QSize(800, 560) + QSize(1, 1) * int(m_random.below(40)));
        else if (roll < 4)
            m_rig.trigger(m_random.pick(QStringList{"newGameAction", "battleshipAction", "hangmanAction"}));
        else
            m_random.pick(actions)->trigger();
    }

    void pressKey()
    {
        static const std::vector keys{Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Left,  Qt::Key_Right,
                                      Qt::Key_Up,     Qt::Key_Down,    Qt::Key_Space, Qt::Key_Return,
                                      Qt::Key_Escape, Qt::Key_Delete,  Qt::Key_End};
        QWidget *focused = m_rig.top().focusWidget();
        // What it typed as a code might by chance be some computer's address.
        if (focused == nullptr || !focused->isEnabled() || m_rig.top().objectName() == u"JoinDialog")
            return;
        // A button's menu would wait for an answer that the monkey could not give.
        if (m_random.below(2) == 0 && focused->findChild<QWidget *>() == nullptr && !hasMenu(focused))
            QTest::keyClick(focused, m_random.pick(keys));
        else
            m_rig.type(QChar(m_random.pick(std::u16string_view(u"abcdefghijklmnopqrstuvwxyz1239ñß<"))));
    }

    static bool hasMenu(const QWidget *widget) { return widget->objectName() == u"reset"; }

    void clickGrid()
    {
        const auto grids = usable<widgets::ButtonGrid>();
        const QPointer<QWidget> grid = m_random.pick(grids);
        QTest::mousePress(grid, Qt::LeftButton, {}, pointIn(grid));
        const QPoint end = pointIn(grid);
        QTest::mouseMove(grid, end);
        QTest::mouseRelease(grid, Qt::LeftButton, {}, end);
    }

    void useControl()
    {
        const auto controls = usable<QWidget>();
        QWidget *control = controls.isEmpty() ? nullptr : m_random.pick(controls);
        if (auto *box = qobject_cast<QComboBox *>(control); box != nullptr && box->count() > 0)
            box->setCurrentIndex(int(m_random.below(box->count())));
        else if (control != nullptr && !hasMenu(control)
                 && (m_rig.hasDialog() || control->focusPolicy() != Qt::TabFocus || control->inherits("QRadioButton")))
            QTest::mouseClick(control, Qt::LeftButton, {}, pointIn(control));
    }

    Rig &m_rig;
    core::Random m_random;
};

void checkBattleship(Rig &rig, const play::BattleshipMatch &match)
{
    const battleship::Game &game = match.game();
    for (int side = 0; side < 2; ++side) {
        QCOMPARE(game.seenBy(side).unshot().count() + int(game.seenBy(side).shots().size()),
                 game.rules().water().count());
        QCOMPARE(game.seenBy(side).lengthsAfloat().empty(), game.winner() == side && !game.wasResigned());
    }
    auto *panel = rig.window().findChild<widgets::BoardPanel *>("right");
    if (panel == nullptr || !panel->isVisible())
        return;
    const widgets::BoardPicture &enemy = panel->view().picture();
    QCOMPARE(enemy.seen.shots(), game.seenBy(match.viewer()).shots());
    QVERIFY(match.isOver() || enemy.fleet.empty());
}

void checkHangman(const play::HangmanMatch &match)
{
    const hangman::Round &round = match.round();
    QVERIFY(round.livesLeft(0) >= 0 && (!match.isOpen() || round.livesLeft(0) <= match.setup().lives));
    QVERIFY(!match.isOpen() || round.agreesWith(match.alphabet().spell(match.hiddenWord())));
    QVERIFY(!match.countdown().isRunning() || !(match.isOver() || match.isPaused()));
}

void letLoose(Rig &rig, int events, quint64 seed)
{
    QGuiApplication::clipboard()->setText("owl - a bird\nice cream - a treat\n42\n");
    Monkey monkey(rig, seed);
    for (int event = 1; event <= events && !QTest::currentTestFailed(); ++event) {
        if (event % 25'000 == 0)
            qInfo("%d events", event);
        // Painting costs far more than the events, so only some of them are painted.
        rig.top().setUpdatesEnabled(event % 200 < 5);
        monkey.act();
        if (const play::BattleshipMatch *match = rig.app().battleship.match())
            checkBattleship(rig, *match);
        if (const play::HangmanMatch *match = rig.app().hangman.match())
            checkHangman(*match);
        if (const play::Match *match = rig.app().controller(rig.window().game()).current();
            event % 50 == 0 && match != nullptr)
            QVERIFY(play::typeOf(rig.window().game()).readRecord(match->toJson()));
    }
}

class MonkeyTest : public QObject {
    Q_OBJECT
    const int m_events = qEnvironmentVariable("MONKEY_EVENTS", "6000").toInt();
    const quint64 m_seed = qEnvironmentVariableIntValue("MONKEY_SEED");

private Q_SLOTS:
    /// By chance alone it would seldom reach a late stage or a full class.
    void survivesFromEveryScene()
    {
        const std::vector<Scene> scenes = allScenes();
        for (quint64 seed = m_seed; const Scene &scene : scenes) {
            Rig rig;
            scene.stage(rig);
            letLoose(rig, m_events / int(scenes.size()), ++seed);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(scene.name));
        }
    }

    void survives()
    {
        Rig rig;
        int finished = 0;
        for (const core::GameKind game : {core::GameKind::Battleship, core::GameKind::Hangman})
            connect(&rig.app().controller(game), &play::MatchController::recorded, this, [&finished] { ++finished; });
        letLoose(rig, m_events, m_seed);
        for (const classroom::Player &player : rig.app().players.all()) {
            classroom::Player replayed;
            for (const classroom::GameResult &result : rig.app().store.waitUntilIdle().players.history(player.id))
                replayed.add(result);
            QVERIFY(replayed.tallies == player.tallies);
        }

        QVERIFY(finished > 0);
    }
};

const Suite suite("monkey", [] { return new MonkeyTest; });

} // namespace tests::monkeysuite

#include "monkeytest.moc"
