#pragma once

#include "app/commands.h"
#include "app/leaves.h"
#include "widgets/network/chatpanel.h"
#include "widgets/window/notices.h"
#include "widgets/window/page.h"
#include "widgets/window/viewmenu.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace app {

/// The two pages, under the menus and the header that they share.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(AppModel &app);
    ~MainWindow() override;

    /// The one that is showing, or was last.
    core::GameKind game() const { return m_game; }
    /// While nobody is playing, it waits until somebody is.
    void showGame(core::GameKind game);
    Place place() const { return m_place; }
    /// While a test is under way, every place of that player's is the test.
    void turnTo(Place place);
    /// Null on a game's page.
    widgets::Leaf *leaf() const { return m_leaf; }
    bool isAskingWho() const { return m_place == Place::Who || m_place == Place::Cover; }
    /// Whether the book is open at a place of the current player's.
    bool isInPlay() const { return isAPlayers(m_place); }
    void setWaitingList(const QString &title) { m_notices.setWaitingList(title); }
    /// The name cards, or the cover if there is no player yet.
    void askWhoIsPlaying();
    /// Takes whoever has said who they are to their page, or to the game that waits for them.
    void admit();
    Commands &commands() { return m_commands; }
    /// The current one, which is made when it is first needed.
    widgets::Page *page();
    void setVisible(bool isVisible) override;
    void addNotice(const QString &notice) { m_notices.add(notice); }

private:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

    void setUpHeader();
    void connectActions();
    void retranslate();
    widgets::ActivityView *makeView(const play::Activity &activity, QWidget *parent);
    void showPage(bool isAboutToShow = false);
    void showPlayer();
    void showSession();
    void enableActions();
    void scaleText();
    void attend();
    void turnBack();
    void followClass();
    void showTest();
    void matchMenuFonts();

    AppModel &m_app;
    std::unique_ptr<Ui::MainWindow> m_ui;
    widgets::Sound m_sound;
    widgets::ViewMenu m_viewMenu;
    widgets::Notices m_notices;
    Commands m_commands;
    std::map<core::GameKind, widgets::Page *> m_pages;
    core::GameKind m_game = core::GameKind::Battleship;
    Place m_place = Place::Game;
    Place m_wayBack = Place::Game; ///< A game or My page.
    widgets::Leaf *m_leaf = nullptr;
    bool m_isGameAwaited = false;
    widgets::ChatPanel *m_chat = nullptr;
    bool m_isBlocked = false;
    bool m_mayClose = false;
};

} // namespace app
