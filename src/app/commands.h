#pragma once

#include "app/appmodel.h"
#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/guard.h"
#include "widgets/teacher/teachersdesk.h"

namespace app {

class MainWindow;

/// What the menus do, for the page that is showing, however they are reached. It asks first wherever a game would be
/// lost, and for the PIN wherever that is needed.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(AppModel &app, MainWindow &window) : m_app(app), m_window(window), m_guard(app.pin) {}

    void newGame();
    void giveUp(core::GameKind game);
    void review();
    void banWord();
    void importList(const widgets::ListSource &source);
    /// Results from home, a list that a school has sent, or else any list.
    void openFiles(const QStringList &paths);
    /// For the one who has just said who they are.
    void takeWaitingHomework();
    void useList(const std::vector<words::SharedList> &lists, widgets::ListUse use);
    widgets::TeachersDesk desk() const;
    void showTeacherPage();
    void showLists();
    void showPupils();
    void addPlayer();
    void showProgress();
    void showMyCard();
    void showGame(core::GameKind game);
    /// Starts something on that page, once it is free , and turns to it.
    void startOn(core::GameKind game, const std::function<void()> &start);
    /// An offer, if there is one, is for the page that is showing.
    void host(const QJsonObject &chosen = {});
    void join();
    /// Asks first if something could not be saved.
    void whenSafeToQuit(const std::function<void()> &quit);
    /// Goes on once no network game is in the way.
    void leaveNetworkGame(const std::function<void()> &then);

private:
    void overNetwork(const std::function<void()> &act);
    void whenAllowed(const std::function<void()> &act);
    void offerToHost(const QJsonObject &chosen);
    void whenPageIsFree(core::GameKind game, const std::function<void()> &then);

    AppModel &m_app;
    MainWindow &m_window;
    widgets::Guard m_guard;
    QString m_homeworkPath; ///< It waits for somebody to say whose it is.
};

} // namespace app
