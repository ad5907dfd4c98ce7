#include "app/mainwindow.h"

#include "ui_mainwindow.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/sizing.h"
#include "widgets/controls/wording.h"

#include "app/activities.h"
#include "app/games.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/look/ink.h"
#include "widgets/window/aboutdialog.h"
#include "widgets/window/helpdialog.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

namespace app {

using namespace widgets;

namespace {

const QString geometryKey = QStringLiteral("window/geometry");
const QString pageKey = QStringLiteral("window/page");
constexpr QSize usualSize(1100, 720);
constexpr QSize smallestSize(800, 560);

} // namespace

using core::GameKind;

MainWindow::MainWindow(AppModel &app)
    : m_app(app), m_ui(setUpForm<Ui::MainWindow>(this)),
      m_viewMenu(app.settings, {app.settings, app.players}, m_ui->viewMenu, m_sound, Guard(app.pin)),
      m_notices(app.store, m_ui->noticeText, m_ui->dismiss), m_commands(app, *this)
{
    connect(&app.players, &storage::PlayerDirectory::changed, this, &MainWindow::showPlayer);
    connect(
        &app.players, &storage::PlayerDirectory::seatEmptied, this,
        [this] {
            if (m_place != Place::Teacher)
                askWhoIsPlaying();
        },
        Qt::QueuedConnection);
    connect(&app.players, &storage::PlayerDirectory::schoolChanged, this, &MainWindow::followClass);

    connect(&app.store, &storage::Store::changedElsewhere, this, &MainWindow::followClass);
    connect(&app.spelling, &play::Activity::replaced, this, &MainWindow::showTest);
    connect(&app.spelling, &play::SpellingController::testClosed, this, [this] { turnTo(Place::MyPage); });
    connect(&app.players, &storage::PlayerDirectory::removedElsewhere, &m_notices, &Notices::setRemovedPlayer);
    connect(&app.players, &storage::PlayerDirectory::currentChanged, &m_notices, [this, &app] {
        if (app.players.current().id.isEmpty())
            return;
        m_notices.setRemovedPlayer({});
        admit();
        followClass();
    });
    connect(&app.hangman, &play::HangmanController::listFailed, &m_notices, &Notices::addListFailure);
    connect(&app.spelling, &play::SpellingController::listFailed, &m_notices, &Notices::addListFailure);
    connect(&app.ships, &play::ShipsController::listFailed, &m_notices, &Notices::addListFailure);
    connect(&m_viewMenu, &ViewMenu::languageChanged, this, [this](const QString &code) { m_app.language = code; });
    connect(&app.session, &play::Session::changed, this, &MainWindow::showSession);
    connect(&app.session, &play::Session::gameBegan, this, &MainWindow::showGame);
    connect(&app.navigator, &play::Navigator::changed, this, &MainWindow::enableActions);
    for (const ActivityRow &row : activityRows())
        connect(&row.type.model(app), &play::Activity::changed, this, &MainWindow::enableActions, Qt::UniqueConnection);
    connectActions();

    setMinimumSize(smallestSize);
    if (!restoreGeometry(QByteArray::fromHex(app.settings.value(geometryKey).toLatin1())))
        resize((usualSize * std::max(1.0, fontInfo().pixelSize() / 16.0)).boundedTo(roomOnScreen(this)));
    scaleText();
    setUpHeader();
    m_game = core::valueNamed<core::GameKind>(app.settings.value(pageKey).toStdString()).value_or(GameKind::Battleship);
}

MainWindow::~MainWindow()
{
    // The dialogs and pages use this window's members to the last.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    m_app.session.disconnect(this);
}

void MainWindow::setUpHeader()
{
    m_ui->centre->openUnder(m_ui->pages);
    m_ui->tabs->setDrawBase(false);
    m_ui->tabs->setProperty("index", true);
    for (int colour = 0; QPushButton * note : {m_ui->newGame, m_ui->statistics, m_ui->player})
        note->setProperty("note", colour++);
    m_ui->notice->setAutoFillBackground(true);
    m_ui->tabs->setUsesScrollButtons(false);
    for (const GameKind game : core::valuesOf<GameKind>())
        m_ui->tabs->addTab(Wording::of(game));
    // A tab bar always has a current tab, so a hidden one stands for the leaves.
    m_ui->tabs->setTabVisible(m_ui->tabs->addTab({}), false);
    connect(m_ui->player, &QPushButton::clicked, m_ui->myPageAction, &QAction::trigger);
    connect(m_ui->tabs, &QTabBar::currentChanged, this, [this](int tab) {
        if (m_ui->tabs->isTabVisible(tab)) {
            m_game = static_cast<GameKind>(tab);
            turnTo(Place::Game);
        }
    });
    connect(m_ui->newGame, &QPushButton::clicked, m_ui->newGameAction, &QAction::trigger);
    connect(m_ui->statistics, &QPushButton::clicked, m_ui->statisticsAction, &QAction::trigger);
}

void MainWindow::connectActions()
{
    const auto on = [this](const QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->newGameAction, [this] { m_commands.newGame(); });
    on(m_ui->restartAction, [this] { page()->view().restart(); });
    on(m_ui->giveUpAction, [this] { m_commands.giveUp(game()); });
    on(m_ui->reviewAction, [this] { m_commands.review(); });
    on(m_ui->pasteAction, [this] { m_commands.importList(ListSource::clipboard()); });
    on(m_ui->listsAction, [this] { m_commands.showLists(); });
    on(m_ui->progressAction, [this] { m_commands.showProgress(); });
    on(m_ui->banAction, [this] { m_commands.banWord(); });
    on(m_ui->hostAction, [this] { m_commands.host(); });
    on(m_ui->joinAction, [this] { m_commands.join(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->whoAction, [this] { askWhoIsPlaying(); });
    on(m_ui->myPageAction, [this] { turnTo(Place::MyPage); });
    on(m_ui->addPlayerAction, [this] { m_commands.addPlayer(); });
    on(m_ui->myCardAction, [this] { m_commands.showMyCard(); });
    on(m_ui->managePlayersAction, [this] { m_commands.showPupils(); });
    on(m_ui->teacherAction, [this] { m_commands.showTeacherPage(); });
    on(m_ui->statisticsAction, [this] { turnTo(Place::Statistics); });
    on(m_ui->battleshipAction, [this] { showGame(GameKind::Battleship); });
    on(m_ui->hangmanAction, [this] { showGame(GameKind::Hangman); });
    on(m_ui->helpAction, [this] { showHelp(this, descriptorOf(game()).help); });
    on(m_ui->shortcutsAction, [this] { showHelp(this, HelpTopic::Shortcuts); });
    on(m_ui->aboutAction, [this] { showAbout(this); });
}

Page *MainWindow::page()
{
    Page *&page = m_pages[game()];
    if (page == nullptr) {
        page = new Page(m_app.navigator, m_app.controller(game()), std::bind_front(&MainWindow::makeView, this),
                        m_ui->pages);
        m_ui->pages->addWidget(page);
    }
    return page;
}

ActivityView *MainWindow::makeView(const play::Activity &activity, QWidget *parent)
{
    const auto row = std::ranges::find(activityRows(), &activity,
                                       [this](const ActivityRow &each) { return &each.type.model(m_app); });
    ActivityView *view = row->type.view(m_app, parent);
    connect(view, &ActivityView::playersRequested, this, &MainWindow::askWhoIsPlaying);
    connect(view, &ActivityView::myPageRequested, this, [this] { turnTo(Place::MyPage); });
    connect(view, &ActivityView::sounded, this, [this](Sound::Effect effect) { m_sound.play(effect); });
    connect(view, &ActivityView::reviewRequested, &m_commands, &Commands::review);
    return view;
}

void MainWindow::showGame(GameKind game)
{
    m_game = game;
    m_isGameAwaited = m_app.players.current().id.isEmpty();
    if (m_isGameAwaited)
        return;
    turnTo(Place::Game);
    if (isVisible())
        page()->takeFocus();
}

void MainWindow::askWhoIsPlaying()
{
    turnTo(m_app.players.all().empty() ? Place::Cover : Place::Who);
}

void MainWindow::admit()
{
    const std::optional<GameKind> network = m_app.session.state().game;
    if (!isAskingWho())
        return;
    m_commands.takeWaitingHomework();
    network || m_isGameAwaited ? showGame(network.value_or(m_game)) : turnTo(Place::MyPage);
}

void MainWindow::turnBack()
{
    // After an adult, any of the children may be next.
    const bool isOpenToAll = m_place == Place::Teacher && m_app.players.all().size() > 1;
    m_app.players.current().id.isEmpty() || isOpenToAll ? askWhoIsPlaying() : turnTo(m_wayBack);
}

void MainWindow::turnTo(Place place)
{
    if (m_app.spelling.isPressing() && isAPlayers(place))
        std::tie(place, m_game) = std::pair(Place::Game, GameKind::Hangman);
    m_wayBack = place == Place::Game || place == Place::MyPage ? place : m_wayBack;
    const bool isOther = std::exchange(m_place, place) != place;
    isInPlay() ? m_app.spelling.followTests(place == Place::MyPage) : m_app.spelling.leaveTest();
    if (isOther || place == Place::Game)
        showPage();
    if (!isInPlay())
        followClass();
}

void MainWindow::followClass()
{
    // Otherwise Escape would lead back to the last pupil's page, with no pictures asked for.
    if (!isInPlay() && m_app.players.ownClass().signsIn && !m_app.players.current().id.isEmpty())
        m_app.players.leaveSeat();
    if (isInPlay() && isVisible())
        m_app.spelling.followTests(false);
    enableActions();
}

void MainWindow::showTest()
{
    if (!m_app.spelling.isPressing())
        return;
    if (!isInPlay())
        return m_app.spelling.leaveTest();
    for (QDialog *dialog : findChildren<QDialog *>())
        if (dialog->isVisible())
            dialog->done(QDialog::Rejected);
    showGame(GameKind::Hangman);
}

void MainWindow::setVisible(bool isVisible)
{
    if (isVisible && m_place == Place::Game)
        showPage(true);
    QMainWindow::setVisible(isVisible);
}

void MainWindow::showPage(bool isAboutToShow)
{
    // A page is made only once it is known to be the first to be seen.
    if (m_place == Place::Game && !isVisible() && !isAboutToShow)
        return;
    const bool isOnTabs = m_ui->tabs->hasFocus();
    Leaf *before = std::exchange(m_leaf, makeLeaf(m_place, m_app, *this, m_ui->pages));
    if (m_leaf != nullptr) {
        connect(m_leaf, &Leaf::left, this, &MainWindow::turnBack);
        m_ui->pages->addWidget(m_leaf);
        m_ui->pages->setCurrentWidget(m_leaf);
        m_ui->centre->setPaper(m_leaf->paper());
        m_leaf->takeFocus();
    } else {
        m_ui->pages->setCurrentWidget(page());
        m_ui->centre->setPaper(descriptorOf(game()).hasSquaredPaper ? Book::Paper::Squared : Book::Paper::Ruled);
        isOnTabs ? m_ui->tabs->setFocus() : page()->takeFocus();
        m_app.settings.setValue(pageKey, nameOf(game()));
    }
    if (before != nullptr) {
        before->disconnect(this);
        before->deleteLater();
    }
    const QSignalBlocker quiet(m_ui->tabs);
    m_ui->tabs->setCurrentIndex(m_leaf != nullptr ? m_ui->tabs->count() - 1 : static_cast<int>(m_game));
    enableActions();
    attend();
}

void MainWindow::enableActions()
{
    const play::Match *match = m_app.controller(game()).current();
    const play::HangmanMatch *round = game() == GameKind::Hangman ? m_app.hangman.match() : nullptr;
    const bool isInView = m_place == Place::Game && &m_app.navigator.shown(game()) == &m_app.controller(game());
    const bool isInTest = m_app.spelling.isPressing();
    // Until somebody has said who they are, nothing is played in anybody's name.
    const bool mayPlay = !m_app.players.current().id.isEmpty() && !isInTest;
    for (QWidget *control : std::initializer_list<QWidget *>{m_ui->tabs, m_ui->newGame, m_ui->statistics, m_ui->player})
        control->setVisible(!isAskingWho() && mayPlay && (isInPlay() || control != m_ui->player));
    for (QAction *action : {m_ui->newGameAction, m_ui->myPageAction, m_ui->myCardAction, m_ui->statisticsAction,
                            m_ui->reviewAction, m_ui->progressAction})
        action->setEnabled(mayPlay);
    for (QAction *action : {m_ui->hostAction, m_ui->joinAction})
        action->setEnabled(mayPlay && m_app.players.ownClass().allowsNetwork);
    for (QAction *action : {m_ui->pasteAction, m_ui->listsAction, m_ui->addPlayerAction, m_ui->managePlayersAction,
                            m_ui->teacherAction, m_ui->battleshipAction, m_ui->hangmanAction})
        action->setEnabled(!isInTest);
    m_ui->whoAction->setEnabled(!isInTest || m_app.spelling.record()->isClassTest());
    m_ui->restartAction->setEnabled(m_place == Place::Game && !isInTest);
    m_ui->giveUpAction->setEnabled(isInView && match != nullptr && match->canGiveUp());
    m_ui->banAction->setEnabled(isInView && round != nullptr && round->isDealtHere());
    setAcceptDrops(!isInTest);
}

void MainWindow::showPlayer()
{
    const QFontMetrics metrics = m_ui->player->fontMetrics();
    m_ui->player->setText(
        withoutMnemonics(metrics.elidedText(m_app.players.current().name, Qt::ElideRight, width() / 9)));
    m_ui->player->setAccessibleName(m_app.players.current().name);
    applyTint(m_app.players.current().tint);
    setReadingSpacedWidely(m_app.players.current().likesWideSpacing);
}

void MainWindow::showSession()
{
    const play::Session &session = m_app.session;
    // Before the first game the Host or Join dialog tells how things stand, unless the program was restarted.
    const bool isWanted = session.match() != nullptr || (!session.state().rival.isEmpty() && !m_isBlocked);
    if (isWanted && m_chat == nullptr) {
        m_chat = new ChatPanel(m_app.session, m_app.settings, m_ui->centre);
        m_ui->body->addWidget(m_chat);
        connect(m_chat, &ChatPanel::leaveRequested, this, [this] { m_commands.leaveNetworkGame([] {}); });
        connect(m_chat, &ChatPanel::resignRequested, this,
                [this] { m_commands.giveUp(m_app.session.state().game.value_or(game())); });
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
    const double roomy = std::min(pageWidth / 66, height() / 41.0);
    const double largest = std::min(pageWidth / 54, height() / 36.0);
    const int pixels =
        qRound(std::min(largest, std::max({roomy, 15.0, QFontInfo(QApplication::font()).pixelSize() * 1.15})));
    if (chatWidth > 0)
        m_chat->setFixedWidth(chatWidth);
    if (font().pixelSize() != pixels) {
        setPixelSize(this, pixels);
        matchMenuFonts();
        m_ui->tabs->setFont(labelFont(pixels * 1.25));
    }
    const int rim = m_ui->centre->rim();
    m_ui->body->setContentsMargins(rim, 0, rim, rim);
    m_ui->headerLayout->setContentsMargins(rim * 3, rim / 3, rim * 3, 0);
    showPlayer();
}

/// Menus have a font of their own, which no parent's reaches.
void MainWindow::matchMenuFonts()
{
    for (QMenu *menu : findChildren<QMenu *>())
        menu->setFont(font());
}

void MainWindow::attend()
{
    for (const auto &[kind, page] : m_pages)
        if (page != nullptr)
            page->setAttended(kind == game() && m_place == Place::Game && isVisible() && !isMinimized()
                              && !m_isBlocked);
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    for (const GameKind game : core::valuesOf<GameKind>())
        m_ui->tabs->setTabText(static_cast<int>(game), Wording::of(game));
    if (m_leaf != nullptr)
        QMetaObject::invokeMethod(this, [this] { showPage(); }, Qt::QueuedConnection);
    m_viewMenu.fill();
    matchMenuFonts();
    showPlayer();
}

bool MainWindow::event(QEvent *event)
{
    const bool isHandled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked: m_isBlocked = event->type() == QEvent::WindowBlocked; [[fallthrough]];
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::WindowStateChange: attend(); break;
    case QEvent::Resize: scaleText(); break;
    case QEvent::WindowActivate: m_app.store.look(); break;
    case QEvent::LanguageChange: retranslate(); break;
    default: break;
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
        m_leaf != nullptr ? m_leaf->type(text) : page()->type(text);
    else if (event->key() == Qt::Key_Escape)
        m_place == Place::Game ? page()->takeFocus() : turnBack();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!ListSource::from(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    paths.isEmpty() ? m_commands.importList(ListSource::from(event->mimeData())) : m_commands.openFiles(paths);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!std::exchange(m_mayClose, false)) {
        event->ignore();
        m_commands.whenSafeToQuit([this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_app.settings.setValue(geometryKey, QString::fromLatin1(saveGeometry().toHex()));
}

} // namespace app
