#pragma once

#include "match/playroom.h"
#include "widgets/lists/listeditordialog.h"

namespace widgets {

class MainWindow;

/// What the Game menu does, for the page that is showing. It asks first wherever a game would be lost.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(match::Playroom &room, MainWindow &window) : m_room(room), m_window(window) {}

    void newGame();
    void restart();
    void giveUp(storage::GameKind game);
    void review();
    void banWord();
    void importList(const ListSource &source);
    void manageLists();
    void host();
    void join();
    /// Goes on once no network game is in the way.
    void leaveNetworkGame(const std::function<void()> &then);

private:
    void useList(const hangman::SharedList &list, ListUse use);
    void whenPageIsFree(storage::GameKind game, const std::function<void()> &then);

    match::Playroom &m_room;
    MainWindow &m_window;
};

} // namespace widgets
