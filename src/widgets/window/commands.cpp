#include "widgets/window/commands.h"

#include "widgets/common/dialog.h"
#include "widgets/dialogs/battleshipsetupdialog.h"
#include "widgets/dialogs/hangmansetupdialog.h"
#include "widgets/lists/wordlistsdialog.h"
#include "widgets/network/hostdialog.h"
#include "widgets/network/joindialog.h"
#include "widgets/review/battlereviewdialog.h"
#include "widgets/review/roundreviewdialog.h"
#include "widgets/window/mainwindow.h"

namespace widgets {

using storage::GameKind;

void Commands::leaveNetworkGame(const std::function<void()> &then)
{
    match::Session &session = m_room.session();
    const auto leave = [this, &session, then] {
        session.leave();
        if (session.isActive())
            connect(&session, &match::Session::ended, this, then,
                    Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        else
            then();
    };
    if (session.match() == nullptr || session.hasRivalLeft())
        leave();
    else
        askToConfirm(&m_window,
                     tr("Leave the network game with %1? A game in progress is resigned.").arg(session.rivalName()),
                     tr("Leave"), leave);
}

void Commands::whenPageIsFree(GameKind game, const std::function<void()> &then)
{
    if (m_room.session().isActive() && m_room.session().game() == game)
        leaveNetworkGame(then);
    else
        then();
}

void Commands::newGame()
{
    whenPageIsFree(m_window.game(), [this] {
        if (m_window.game() == GameKind::Battleship)
            askForBattleshipSetup(m_room, &m_window, m_room.battleship().choices(),
                                  [this](const auto &setup) { m_room.battleship().newGame(setup); });
        else
            askForHangmanSetup(m_room, &m_window, m_room.hangman().choices(), false,
                               [this](const auto &setup) { m_room.hangman().newRound(setup); });
    });
}

void Commands::restart()
{
    match::Table &table = m_room.table(m_window.game());
    const match::Match *match = table.current();
    if (match == nullptr)
        return;
    if (match->isRemote())
        m_room.session().askToPlay();
    else if (match->isUnderWay())
        askToConfirm(&m_window, tr("End this game and start another?"), tr("Start again"),
                     [&table] { table.playAgain(); });
    else
        table.playAgain();
}

void Commands::giveUp(GameKind game)
{
    const QPointer<match::Match> match = m_room.table(game).current();
    if (!match || match->isOver())
        return;
    const auto resign = [match] {
        if (match)
            match->giveUp();
    };
    if (match->hasBegun())
        askToConfirm(&m_window, tr("Give up? It counts as a loss."), tr("Give up"), resign);
    else
        resign();
}

void Commands::review()
{
    if (m_window.game() == GameKind::Battleship)
        showBattleReview(m_room, &m_window);
    else
        showRoundReview(m_room, &m_window);
}

void Commands::banWord()
{
    askToConfirm(
        &m_window,
        tr("Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it."),
        tr("Ban the word"), [this] { m_room.hangman().banWord(); });
}

void Commands::useList(const hangman::SharedList &list, ListUse use)
{
    if (use == ListUse::Keep)
        return;
    whenPageIsFree(GameKind::Hangman, [this, list, use] {
        m_room.hangman().chooseList(list,
                                    use == ListUse::Practise ? std::optional(match::Mode::Practice) : std::nullopt);
        m_window.showGame(GameKind::Hangman);
        // When two dialogs close at once, some window managers leave no window active.
        QMetaObject::invokeMethod(&m_window, &QWidget::activateWindow, Qt::QueuedConnection);
    });
}

void Commands::importList(const ListSource &source)
{
    editWordList(m_room, &m_window, {}, source, std::bind_front(&Commands::useList, this));
}

void Commands::manageLists()
{
    showWordLists(m_room, &m_window, std::bind_front(&Commands::useList, this));
}

void Commands::host()
{
    leaveNetworkGame([this] { showHosting(m_room, &m_window, m_window.game()); });
}

void Commands::join()
{
    leaveNetworkGame([this] { showJoining(m_room, &m_window); });
}

} // namespace widgets
