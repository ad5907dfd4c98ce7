#include "net/gamefinder.h"
#include "support/rig.h"
#include "widgets/battleship/shotplayer.h"
#include "widgets/look/theme.h"
#include "widgets/network/passpictures.h"
#include "widgets/players/statisticsrows.h"

#include <QAbstractAnimation>

#include <QAccessible>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tests::windowsuite {

/// Counts the timers that fire in this thread, whoever owns them.
class TimerWatch : public QObject {
public:
    TimerWatch() { QCoreApplication::instance()->installEventFilter(this); }
    int fired = 0;

private:
    bool eventFilter(QObject *, QEvent *event) override
    {
        fired += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

class WindowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewcomerIsWelcomedByName()
    {
        Rig rig{QString()};
        rig.trigger("addPlayerAction");
        rig.enter("name", "   ");
        QCOMPARE(rig.text("problem"), "Please type a name.");
        rig.enter("name", "Zoë");
        QCOMPARE(rig.text("hello"), "Hello, Zoë");
        rig.trigger("hangmanAction");
        QVERIFY(playOut(rig.round()));
        rig.click("statistics");
        QVERIFY(rig.text("hilltop").startsWith("Zoë holds the hilltop"));
        QVERIFY(rig.text("roundFigures").startsWith("Played: 1."));
        QVERIFY(eventually([&] { return rig.get<QTableView>("recent").model()->index(0, 0).data() == "Zoë"; }));
    }

    void eachPlayerKeepsTheirOwnPicture()
    {
        Rig rig;
        const auto hasBalloons = [&] {
            return rig.window().findChild<QAction *>("view/drawing/balloons")->isChecked();
        };
        rig.trigger("addPlayerAction");
        rig.enter("name", "Sam");
        rig.click("card");
        rig.click("balloons");
        rig.press(Qt::Key_Return);
        QVERIFY(hasBalloons());
        rig.app().players.join("Robin");
        rig.settle();
        QVERIFY(!hasBalloons());
        rig.app().settings.setValue("view/drawing", "balloons");
        QVERIFY2(hasBalloons(), "The choice of data format 1 holds for whoever has made no other");
    }

    void beginnersAndPupilsGetTheBalloons()
    {
        Rig rig;
        const auto hasBalloons = [&] {
            rig.settle();
            return rig.window().findChild<QAction *>("view/drawing/balloons")->isChecked();
        };
        rig.trigger("myCardAction");
        rig.click("face3");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.app().players.current().face, 3);
        QVERIFY(!hasBalloons());
        rig.app().players.edit(rig.app().players.current().id,
                               [](classroom::Player &player) { player.isBeginner = true; });
        QVERIFY(hasBalloons());
        rig.app().players.enrol({{"Ada"}});
        rig.app().players.join("Ada");
        QVERIFY(hasBalloons());
    }

    void dialogsGrowWithTheWindowAndOpenCentredOnIt()
    {
        Rig rig;
        rig.window().setGeometry(0, 20, 800, 560);
        rig.trigger("aboutAction");
        QVERIFY((rig.top().geometry().center() - rig.window().geometry().center()).manhattanLength() <= 2);
        const int smallHeight = rig.top().height();
        rig.top().close();
        rig.window().resize(1400, 900);
        rig.trigger("aboutAction");
        QCOMPARE_GT(rig.top().height(), smallHeight * 1.2);
    }

    void playersAreRenamedAndRemoved()
    {
        Rig rig;
        rig.trigger("managePlayersAction");

        rig.click("rename");
        rig.enter("name", "Robyn");
        QCOMPARE(rig.app().battleship.match()->occupant(0).name, "Robyn");
        rig.click("remove");
        rig.confirm();
        rig.click("close");
        QCOMPARE(rig.window().place(), app::Place::Cover);
        rig.enter("name", "Sam");
        QCOMPARE(rig.app().players.all().size(), 1);
    }

    void statisticsSortExportAndReset()
    {
        Rig rig;
        storage::PlayerFiles &roster = rig.app().store.waitUntilIdle().players;
        for (const auto &[name, wrong] : {std::pair("=1+1", 10), {"Robin", 2}, {"Sam", 9}})
            roster.record(roster.join(name).id, roundResult(wrong));
        rig.app().players.refresh();
        QVERIFY(widgets::StatisticsRows::csv(rig.app().players.all())
                    .contains("\r\n'=1+1,Hangman,All rounds,,1,1,1,1,10,10.00,,,\r\n"));
        rig.click("statistics");
        auto &table = rig.get<QTableView>("hangman");
        rig.click("exportCsv");
        rig.enter("fileNameEdit", rig.home().path("class.csv"));
        QVERIFY(eventually([&] { return rig.top().property("text").toString().startsWith("Saved as"); }));
        QVERIFY(readFile(rig.home().path("class.csv")).contains("Sam,Hangman"));
        rig.top().close();
        table.sortByColumn(4, Qt::AscendingOrder);
        QCOMPARE(table.model()->index(2, 0).data(), "=1+1");
        rig.get<QPushButton>("reset").menu()->actions().last()->trigger();
        rig.settle();
        rig.confirm();
        QVERIFY(eventually([&] { return table.model()->rowCount() == 2; }));
        rig.get<QPushButton>("reset").menu()->actions().first()->trigger();
        rig.settle();
        rig.confirm();
        QVERIFY(eventually([&] { return table.model()->rowCount() == 0; }));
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

    void highContrastFollowsTheDesktopUnlessAThemeIsChosen()
    {
        Rig rig;
        qputenv("GTK_THEME", "HighContrast");
        rig.trigger("view/theme/");
        QCOMPARE(widgets::theme().id, "contrast");
        rig.trigger("view/theme/paper");
        qunsetenv("GTK_THEME");
        QCOMPARE(widgets::theme().id, "paper");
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
        for (const QString page :
             {"battleshipAction", "hangmanAction", "myPageAction", "statisticsAction", "addPlayerAction"})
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
        const auto *shots = rig.window().findChild<widgets::ShotPlayer *>();
        QVERIFY(shots->isPlaying());
        const QImage flying = rig.board("left").grab().toImage();
        QVERIFY(eventually([&] { return rig.board("left").grab().toImage() != flying; }));
        QVERIFY(eventually([&] { return !shots->isPlaying(); }));
        QVERIFY(eventually([&] {
            return std::ranges::count(rig.window().findChildren<QAbstractAnimation *>(), QAbstractAnimation::Running,
                                      &QAbstractAnimation::state)
                   == 0;
        }));
        QTest::qWait(200);
        const TimerWatch watch;
        QTest::qWait(2200);
        QCOMPARE(watch.fired, 0);
    }

    void quittingAsksOnlyIfSomethingIsUnsaved()
    {
        Rig rig;
        const Away folder(rig.home().path());
        auto local = std::make_unique<Away>(rig.home().place().local, true);
        QVERIFY(playOut(rig.battle()));
        rig.trigger("quitAction");
        QVERIFY(rig.top().property("text").toString().contains("will be lost"));
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.window().isVisible());
        local.reset();
        rig.trigger("quitAction");
        QVERIFY(!rig.window().isVisible());
    }

    void aGuestWhoRestartedCanStillAcceptTheOffer()
    {
        Rig rig;
        Home host("Sam");
        host->session.host({loopback, 0, "K7M2P"}, core::GameKind::Battleship, play::BattleshipSetup().toJson());
        rig.app().session.join(host->session.link().invitation());
        QVERIFY(eventually([&] { return rig.app().session.state().wantsToPlay[1]; }));
        rig.app().session.suspend();
        rig.app().session.resume();
        QVERIFY(eventually([&] { return rig.text("state").startsWith("Sam invites you"); }));
        rig.click("play");
        QVERIFY(eventually([&] { return host->session.match() != nullptr; }));
        rig.click("ready");
        QVERIFY(!rig.get("hint").isVisible());
    }

    void aHostLetsInAGuestWhoHasNoCode()
    {
        Rig rig;
        Home guest("Sam");
        net::GameFinder finder;
        connect(&finder, &net::GameFinder::invited, &guest->session, &play::Session::join);
        rig.app().settings.setValue("network/port", QString::number(freePort()));
        rig.trigger("hostAction");
        QVERIFY(eventually([&] { return !finder.games().isEmpty(); }));
        finder.ask(finder.games().front(), "Sam");
        QVERIFY(eventually([&] { return finder.pictures() && rig.get("letIn").isEnabled(); }));
        QVERIFY(rig.text("state").contains(widgets::PassPictures::namesOf(finder.pictures().value())));
        rig.press(Qt::Key_Return);
        QVERIFY(eventually([&] { return rig.text("state").startsWith("Sam has joined"); }));
    }

    void aNetworkGameIsHostedPlayedAndLeft()
    {
        Rig rig;
        Home guest("<i>Sam");
        rig.app().settings.setValue("network/port", QString::number(freePort()));
        rig.trigger("hostAction");
        const net::Invitation invitation = net::Invitation::parse(rig.text("code")).value();
        QCOMPARE(invitation.address, loopback);
        QVERIFY(rig.window().findChild<QPlainTextEdit *>("log") == nullptr);
        guest->session.join(invitation);
        QVERIFY(eventually([&] { return rig.text("state").startsWith("<i>Sam has joined"); }));
        QVERIFY(eventually([&] {
            guest->session.askToPlay();
            return !rig.hasDialog();
        }));
        rig.settle();
        rig.click("ready");
        guest->session.say("<b>hello");
        QVERIFY(eventually([&] { return guest->session.match() != nullptr && makeMove(*guest->session.match()); }));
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
        QVERIFY(eventually([&] { return rig.app().battleship.match() != nullptr && !rig.battle().isRemote(); }));
        QVERIFY(!rig.get("log").isVisible());
        QCOMPARE(rig.home().tally("battleship/classic/network").played, 1);
    }
};

const Suite suite("window", [] { return new WindowTest; });

} // namespace tests::windowsuite

#include "windowtest.moc"
