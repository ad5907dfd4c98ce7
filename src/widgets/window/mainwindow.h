#pragma once

#include "widgets/window/commands.h"
#include "widgets/window/notices.h"
#include "widgets/window/viewmenu.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace widgets {

class ChatPanel;
class Page;
class WhoIsPlaying;

/// The two pages, under the menus and the header that they share.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(play::AppModel &app);
    ~MainWindow() override;

    core::GameKind game() const;
    void showGame(core::GameKind game);
    /// Shows the name cards in place of the page, until a player or a game is chosen.
    void askWhoIsPlaying();
    Commands &commands() { return m_commands; }
    /// The current one, which is made when it is first needed.
    Page *page();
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
    void showPage();
    void showPlayer();
    void showSession();
    void enableActions();
    void scaleText();
    void attend();
    bool isAskingWho() const;
    void matchMenuFonts();

    play::AppModel &m_app;
    std::unique_ptr<Ui::MainWindow> m_ui;
    Sound m_sound;
    ViewMenu m_viewMenu;
    Notices m_notices;
    Commands m_commands;
    std::map<core::GameKind, Page *> m_pages;
    WhoIsPlaying *m_who = nullptr;
    ChatPanel *m_chat = nullptr;
    bool m_isBlocked = false;
    bool m_mayClose = false;
};

} // namespace widgets
