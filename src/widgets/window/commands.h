#pragma once

#include "match/appmodel.h"
#include "widgets/lists/listeditordialog.h"

namespace widgets {

class MainWindow;

/// What the Game menu does, for the page that is showing. It asks first wherever a game would be lost.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(match::AppModel &app, MainWindow &window) : m_app(app), m_window(window) {}

    void newGame();
    void restart();
    void giveUp(core::GameKind game);
    void review();
    void banWord();
    void importList(const ListSource &source);
    void manageLists();
    /// An offer, if there is one, is for the page that is showing.
    void host(const QJsonObject &chosen = {});
    void join();
    /// Asks first if something could not be saved.
    void whenSafeToQuit(const std::function<void()> &quit);
    /// Goes on once no network game is in the way.
    void leaveNetworkGame(const std::function<void()> &then);

private:
    void useList(const hangman::SharedList &list, ListUse use);
    void whenPageIsFree(core::GameKind game, const std::function<void()> &then);

    match::AppModel &m_app;
    MainWindow &m_window;
};

} // namespace widgets
