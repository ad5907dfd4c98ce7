#pragma once

#include "app/commands.h"
#include "widgets/network/chatpanel.h"
#include "widgets/players/whoisplaying.h"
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

    core::GameKind game() const;
    void showGame(core::GameKind game);
    /// Shows the name cards in place of the page, until a player or a game is chosen.
    void askWhoIsPlaying();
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
    void showPage();
    void showPlayer();
    void showSession();
    void enableActions();
    void scaleText();
    void attend();
    bool isAskingWho() const;
    void matchMenuFonts();

    AppModel &m_app;
    std::unique_ptr<Ui::MainWindow> m_ui;
    widgets::Sound m_sound;
    widgets::ViewMenu m_viewMenu;
    widgets::Notices m_notices;
    Commands m_commands;
    std::map<core::GameKind, widgets::Page *> m_pages;
    widgets::WhoIsPlaying *m_who = nullptr;
    widgets::ChatPanel *m_chat = nullptr;
    bool m_isBlocked = false;
    bool m_mayClose = false;
};

} // namespace app
