#include "widgets/window/mainwindow.h"

#include "ui_mainwindow.h"
#include "widgets/battleship/battleshippage.h"
#include "widgets/common/dialog.h"
#include "widgets/common/form.h"
#include "widgets/common/sizing.h"
#include "widgets/common/wording.h"
#include "widgets/dialogs/aboutdialog.h"
#include "widgets/dialogs/helpdialog.h"
#include "widgets/dialogs/playersdialog.h"
#include "widgets/dialogs/welcomedialog.h"
#include "widgets/hangman/hangmanpage.h"
#include "widgets/look/ink.h"
#include "widgets/network/chatpanel.h"
#include "widgets/statistics/statisticsdialog.h"
#include "widgets/statistics/wordprogressdialog.h"
#include "widgets/window/playersmenu.h"

#include <QDropEvent>

namespace widgets {
namespace {

const QString geometryKey = QStringLiteral("window/geometry");
const QString pageKey = QStringLiteral("window/page");
constexpr QSize usualSize(1100, 720);
constexpr QSize smallestSize(800, 560);

} // namespace

using storage::GameKind;

MainWindow::MainWindow(match::Playroom &room)
    : m_room(room), m_ui(setUpForm<Ui::MainWindow>(this)), m_viewMenu(room, m_ui->viewMenu, m_sound),
      m_notices(room, m_ui->noticeText, m_ui->dismiss), m_commands(room, *this)
{
    connect(&room, &match::Playroom::playerChanged, this, &MainWindow::showPlayer);
    connect(&room.session(), &match::Session::changed, this, &MainWindow::showSession);
    connect(&room.session(), &match::Session::gameBegan, this, &MainWindow::showGame);
    for (const GameKind game : {GameKind::Battleship, GameKind::Hangman})
        connect(&room.table(game), &match::Table::changed, this, &MainWindow::enableActions);
    connectActions();

    setMinimumSize(smallestSize);
    if (!restoreGeometry(QByteArray::fromHex(room.store().setting(geometryKey).toLatin1())))
        resize((usualSize * std::max(1.0, fontInfo().pixelSize() / 16.0)).boundedTo(roomOnScreen(this)));
    scaleText();
    setUpHeader();
    showGame(storage::gameNames.parse(room.store().setting(pageKey).toStdString()).value_or(GameKind::Battleship));
}

MainWindow::~MainWindow()
{
    // The dialogs and pages use this window's members to the last.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    m_room.session().disconnect(this);
}

void MainWindow::setUpHeader()
{
    m_ui->header->setAutoFillBackground(true);
    m_ui->header->setBackgroundRole(QPalette::Base);
    m_ui->tabs->setUsesScrollButtons(false);
    for (const GameKind game : {GameKind::Battleship, GameKind::Hangman})
        m_ui->tabs->addTab(Wording::of(game));
    m_ui->player->setMenu(m_ui->playersMenu);
    listPlayersIn(m_ui->playersMenu, m_room);
    connect(m_ui->tabs, &QTabBar::currentChanged, this, [this] {
        if (isVisible())
            showPage();
    });
    connect(m_ui->newGame, &QPushButton::clicked, m_ui->newGameAction, &QAction::trigger);
    connect(m_ui->statistics, &QPushButton::clicked, m_ui->statisticsAction, &QAction::trigger);
}

void MainWindow::connectActions()
{
    const auto on = [this](const QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->newGameAction, [this] { m_commands.newGame(); });
    on(m_ui->restartAction, [this] { m_commands.restart(); });
    on(m_ui->giveUpAction, [this] { m_commands.giveUp(game()); });
    on(m_ui->reviewAction, [this] { m_commands.review(); });
    on(m_ui->pasteAction, [this] { m_commands.importList(ListSource::clipboard()); });
    on(m_ui->listsAction, [this] { m_commands.manageLists(); });
    on(m_ui->progressAction, [this] { showWordProgress(m_room, this); });
    on(m_ui->banAction, [this] { m_commands.banWord(); });
    on(m_ui->hostAction, [this] { m_commands.host(); });
    on(m_ui->joinAction, [this] { m_commands.join(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->addPlayerAction, [this] { showWelcome(m_room, this); });
    on(m_ui->managePlayersAction, [this] { showPlayers(m_room, this); });
    on(m_ui->statisticsAction, [this] { showStatistics(m_room, this, game()); });
    on(m_ui->battleshipAction, [this] { showGame(GameKind::Battleship); });
    on(m_ui->hangmanAction, [this] { showGame(GameKind::Hangman); });
    on(m_ui->helpAction,
       [this] { showHelp(this, game() == GameKind::Battleship ? HelpTopic::Battleship : HelpTopic::Hangman); });
    on(m_ui->shortcutsAction, [this] { showHelp(this, HelpTopic::Shortcuts); });
    on(m_ui->aboutAction, [this] { showAbout(this); });
}

GameKind MainWindow::game() const
{
    return static_cast<GameKind>(m_ui->tabs->currentIndex());
}

template <typename Kind> Kind *MainWindow::addPage()
{
    auto *page = new Kind(m_room, m_ui->pages);
    connect(page, &Page::sounded, this, [this](Sound::Effect effect) { m_sound.play(effect); });
    connect(page, &Page::reviewRequested, &m_commands, &Commands::review);
    m_ui->pages->addWidget(page);
    return page;
}

Page *MainWindow::page()
{
    if (game() == GameKind::Battleship && m_battleship == nullptr)
        m_battleship = addPage<BattleshipPage>();
    if (game() == GameKind::Hangman && m_hangman == nullptr) {
        m_hangman = addPage<HangmanPage>();
        m_hangman->setDrawing(m_viewMenu.drawing());
        connect(&m_viewMenu, &ViewMenu::drawingChanged, m_hangman,
                [this] { m_hangman->setDrawing(m_viewMenu.drawing()); });
    }
    return game() == GameKind::Battleship ? static_cast<Page *>(m_battleship) : m_hangman;
}

void MainWindow::showGame(GameKind game)
{
    m_ui->tabs->setCurrentIndex(static_cast<int>(game));
    if (isVisible())
        page()->takeFocus();
}

void MainWindow::setVisible(bool isVisible)
{
    if (isVisible)
        showPage();
    QMainWindow::setVisible(isVisible);
}

void MainWindow::showPage()
{
    const bool isOnTabs = m_ui->tabs->hasFocus();
    m_ui->pages->setCurrentWidget(page());
    if (isOnTabs)
        m_ui->tabs->setFocus();
    else
        page()->takeFocus();
    m_room.store().setSetting(pageKey, storage::gameNames.of(game()));
    enableActions();
    attend();
}

void MainWindow::enableActions()
{
    const match::Match *match = m_room.table(game()).current();
    const match::HangmanMatch *round = game() == GameKind::Hangman ? m_room.hangman().match() : nullptr;
    m_ui->giveUpAction->setEnabled(match != nullptr && !match->isOver());
    m_ui->banAction->setEnabled(round != nullptr && round->isDealtHere());
}

void MainWindow::showPlayer()
{
    const QFontMetrics metrics = m_ui->player->fontMetrics();
    m_ui->player->setText(withoutMnemonics(metrics.elidedText(m_room.player().name, Qt::ElideRight, width() / 9)));
    m_ui->player->setAccessibleName(m_room.player().name);
}

void MainWindow::showSession()
{
    const match::Session &session = m_room.session();
    // Before the first game the Host or Join dialog tells how things stand, unless the program was restarted.
    const bool isWanted = session.match() != nullptr || (!session.rivalName().isEmpty() && !m_isBlocked);
    if (isWanted && m_chat == nullptr) {
        m_chat = new ChatPanel(m_room, m_ui->centre);
        m_ui->body->addWidget(m_chat);
        connect(m_chat, &ChatPanel::leaveRequested, this, [this] { m_commands.leaveNetworkGame([] {}); });
        connect(m_chat, &ChatPanel::resignRequested, this,
                [this] { m_commands.giveUp(m_room.session().game().value_or(game())); });
    } else if (m_chat == nullptr || m_chat->isHidden() != isWanted) {
        return;
    }
    m_chat->setVisible(isWanted);
    scaleText();
}

void MainWindow::scaleText()
{
    const int chatWidth = m_chat != nullptr && !m_chat->isHidden() ? width() / 5 : 0;
    const double pageWidth = width() - chatWidth;
    // Text grows with the window, and follows the system's size as far as the window has room for it.
    const double roomy = std::min(pageWidth / 69, height() / 45.0);
    const double largest = std::min(pageWidth / 52, height() / 34.0);
    const int pixels = qRound(std::min(largest, std::max({roomy, 14.0, static_cast<double>(fontInfo().pixelSize())})));
    if (chatWidth > 0)
        m_chat->setFixedWidth(chatWidth);
    if (m_ui->centre->font().pixelSize() != pixels) {
        setPixelSize(m_ui->centre, pixels);
        m_ui->tabs->setFont(headingFont(m_ui->centre->font()));
    }
    showPlayer();
}

void MainWindow::attend()
{
    if (m_hangman != nullptr)
        m_hangman->setAttended(game() == GameKind::Hangman && isVisible() && !isMinimized() && !m_isBlocked);
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    for (const GameKind game : {GameKind::Battleship, GameKind::Hangman})
        m_ui->tabs->setTabText(static_cast<int>(game), Wording::of(game));
    m_viewMenu.fill();
    showPlayer();
}

bool MainWindow::event(QEvent *event)
{
    const bool isHandled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        m_isBlocked = event->type() == QEvent::WindowBlocked;
        [[fallthrough]];
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::WindowStateChange:
        attend();
        break;
    case QEvent::Resize:
        scaleText();
        break;
    case QEvent::LanguageChange:
        retranslate();
        break;
    default:
        break;
    }
    return isHandled;
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    const QString text = event->text();
    // AltGr, which some letters need, arrives as Ctrl and Alt together on Windows.
    const bool isShortcut =
        event->modifiers().testFlag(Qt::ControlModifier) != event->modifiers().testFlag(Qt::AltModifier);
    if (!isShortcut && !event->isAutoRepeat() && !text.trimmed().isEmpty() && text.front().isPrint())
        page()->type(text);
    else if (event->key() == Qt::Key_Escape)
        page()->takeFocus();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!ListSource::from(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_commands.importList(ListSource::from(event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_room.store().setSetting(geometryKey, QString::fromLatin1(saveGeometry().toHex()));
}

} // namespace widgets
