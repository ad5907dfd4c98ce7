#include "support/rig.h"
#include "widgets/dialogs/welcomedialog.h"
#include "widgets/look/theme.h"
#include "widgets/statistics/statisticsrows.h"

#include <QAbstractAnimation>
#include <QAbstractEventDispatcher>
#include <QAccessible>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tests::windowsuite {

int timersUnder(const QObject &root)
{
    qsizetype timers = 0;
    for (QObject *object : root.findChildren<QObject *>())
        timers += QAbstractEventDispatcher::instance()->registeredTimers(object).size();
    return static_cast<int>(timers);
}

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

class WindowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewcomerIsWelcomedByName()
    {
        Rig rig{QString()};
        widgets::showWelcome(rig.room(), &rig.window());
        rig.enter("name", "   ");
        QCOMPARE(rig.text("problem"), "Please type a name.");
        rig.enter("name", "Zoë");
        QVERIFY(!rig.hasDialog());
        rig.trigger("hangmanAction");
        QVERIFY(playOut(rig.round()));
        QVERIFY(eventually([&] { return rig.text("hilltop").contains("Zoë"); }));
        rig.trigger("addPlayerAction");
        QVERIFY(rig.text("hilltop").contains("Zoë"));
        rig.click("lastPlayers");
        QCOMPARE(rig.get<QTableView>("table").model()->index(0, 0).data(), "Zoë");
    }

    void playersAreRenamedAndRemoved()
    {
        Rig rig;
        rig.trigger("managePlayersAction");
        rig.enter("name", "Robyn");
        QCOMPARE(rig.room().battleship().match()->seat(0).name, "Robyn");
        rig.click("remove");
        rig.confirm();
        QCOMPARE(rig.top().objectName(), "WelcomeDialog");
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.room().player().name, "Guest");
        QCOMPARE(rig.room().players().size(), 1);
    }

    void thePlayersMenuSwitchesPlayers()
    {
        Rig rig;
        rig.room().join("A&B");
        auto &menu = rig.get<QMenu>("playersMenu");
        Q_EMIT menu.aboutToShow();
        Q_EMIT menu.aboutToShow();
        const QList<QAction *> actions = menu.actions();
        QCOMPARE(actions.size(), 6);
        QVERIFY(actions[0]->text() == "A&&B" && actions[0]->isChecked() && actions[2]->isSeparator());
        actions[1]->trigger();
        QCOMPARE(rig.text("player"), "Robin");
    }

    void statisticsSortExportAndReset()
    {
        Rig rig;
        storage::Roster &roster = rig.room().store().now().roster;
        for (const auto &[name, wrong] : {std::pair("=1+1", 10), {"Robin", 2}, {"Sam", 9}})
            roster.record(roster.join(name).id, name, roundResult(wrong));
        QVERIFY(widgets::StatisticsRows::csv(rig.room().players())
                    .contains("\r\n'=1+1,Hangman,All rounds,,1,1,1,1,10,10.00,,,\r\n"));
        rig.click("statistics");
        auto &table = rig.get<QTableView>("hangman");
        rig.click("exportCsv");
        rig.enter("fileNameEdit", rig.home().path("class.csv"));
        QVERIFY(rig.top().property("text").toString().startsWith("Saved as"));
        QVERIFY(readFile(rig.home().path("class.csv")).contains("Sam,Hangman"));
        rig.top().close();
        table.sortByColumn(4, Qt::AscendingOrder);
        QCOMPARE(table.model()->index(2, 0).data(), "=1+1");
        rig.get<QPushButton>("reset").menu()->actions().last()->trigger();
        rig.confirm();
        QCOMPARE(table.model()->rowCount(), 2);
        rig.get<QPushButton>("reset").menu()->actions().first()->trigger();
        rig.confirm();
        QCOMPARE(table.model()->rowCount(), 0);
    }

    void theLanguageChangesWithoutARestart()
    {
        Rig rig;
        const QString english = rig.status();
        rig.trigger("view/language/de");
        QCOMPARE(rig.text("newGame"), "Neues Spiel");
        QVERIFY(rig.status() != english && !rig.board("right").button(0)->accessibleName().contains("unknown"));
        rig.trigger("managePlayersAction");
        rig.click("remove");
        QCOMPARE(static_cast<QMessageBox &>(rig.top()).button(QMessageBox::Cancel)->text().remove(u'&'), "Abbrechen");
        rig.top().close();
        rig.top().close();
        rig.trigger("view/language/en");
        QCOMPARE(rig.status(), english);
    }

    void theFirstThemeFollowsTheDesktop()
    {
        Rig rig;
        qputenv("GTK_THEME", "Adwaita:dark");
        rig.trigger("view/theme/");
        QCOMPARE(widgets::theme().id, "chalkboard");
        qunsetenv("GTK_THEME");
    }

    void tabReachesEveryControl()
    {
        Rig rig;
        for (const QString page : {"battleshipAction", "hangmanAction"})
            for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
                rig.trigger(page);
                QSet<const QWidget *> reached;
                for (int step = 0; step < 20; ++step) {
                    rig.press(key);
                    reached << rig.window().focusWidget() << rig.window().focusWidget()->parentWidget();
                }
                for (const QWidget *control : rig.window().findChildren<QWidget *>())
                    if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0)
                        QVERIFY2(reached.contains(control), qPrintable(control->objectName()));
            }
    }

    void noTimerRunsOnceTheMotionIsOver()
    {
        Rig rig;
        rig.trigger("view/motion");
        rig.clickCell("right", {3, 3});
        QVERIFY(waitForTurn(rig.battle()));
        const auto isAnimating = [&] {
            const auto animations = rig.window().findChildren<QAbstractAnimation *>();
            return std::ranges::count(animations, QAbstractAnimation::Running, &QAbstractAnimation::state) > 0;
        };
        QVERIFY(isAnimating());
        const QImage splashing = rig.board("left").grab().toImage();
        QVERIFY(eventually([&] { return rig.board("left").grab().toImage() != splashing; }));
        QVERIFY(eventually([&] { return !isAnimating() && timersUnder(rig.window()) == 0; }));
    }

    void aNetworkGameIsHostedPlayedAndLeft()
    {
        Rig rig;
        Home guest("<i>Sam");
        rig.room().store().setSetting("network/port", QString::number(freePort()));
        rig.trigger("hostAction");
        const net::Invitation invitation = net::Invitation::parse(rig.text("code")).value();
        QCOMPARE(invitation.address, loopback);
        QVERIFY(rig.window().findChild<QPlainTextEdit *>("log") == nullptr);
        guest->session().join(invitation);
        QVERIFY(eventually([&] { return rig.text("state").startsWith("<i>Sam has joined"); }));
        QVERIFY(eventually([&] {
            guest->session().askToPlay();
            return !rig.hasDialog();
        }));
        rig.settle();
        rig.click("ready");
        guest->session().say("<b>hello");
        QVERIFY(eventually([&] { return guest->session().match() != nullptr && makeMove(*guest->session().match()); }));
        QVERIFY(waitForTurn(rig.battle()));
        rig.clickCell("right", {0, 0});
        QVERIFY(eventually([&] { return rig.battle().hasBegun(); }));
        QCOMPARE(rig.get<QPlainTextEdit>("log").toPlainText(), "<i>Sam: <b>hello");
        rig.click("mute");
        QCOMPARE(rig.get<QPlainTextEdit>("log").toPlainText(), "");

        guest.close();
        QVERIFY(eventually([&] { return rig.status().startsWith("Not connected."); }));
        guest.reopen();
        QVERIFY(eventually([&] { return rig.status().contains("is aiming"); }));
        rig.click("leave");
        rig.confirm();
        QVERIFY(eventually([&] { return rig.room().battleship().match() != nullptr && !rig.battle().isRemote(); }));
        QVERIFY(!rig.get("log").isVisible());
        QCOMPARE(rig.home().tally("battleship/classic/network").played, 1);
    }
};

const Suite suite("window", [] { return new WindowTest; });

} // namespace tests::windowsuite

#include "windowtest.moc"
