#pragma once

#include "app/appmodel.h"
#include "widgets/teacher/guard.h"
#include "widgets/teacher/teacherdialog.h"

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
    void showTeacherTools(widgets::TeacherTab tab);
    void showProgress();
    /// At the report once a list is set, and before that at the players.
    void showTeacherToolsAsDue();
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
    void useList(const words::SharedList &list, widgets::ListUse use);
    void whenAllowed(const std::function<void()> &act);
    void offerToHost(const QJsonObject &chosen);
    void whenPageIsFree(core::GameKind game, const std::function<void()> &then);

    AppModel &m_app;
    MainWindow &m_window;
    widgets::Guard m_guard;
};

} // namespace app
