#include "app/commands.h"

#include "app/activities.h"
#include "app/games.h"
#include "app/mainwindow.h"
#include "widgets/controls/dialog.h"
#include "widgets/network/hostdialog.h"
#include "widgets/network/joindialog.h"
#include "widgets/players/mycarddialog.h"
#include "widgets/spelling/wordprogressdialog.h"

namespace app {

using namespace widgets;

using core::GameKind;

void Commands::leaveNetworkGame(const std::function<void()> &then)
{
    play::Session &session = m_app.session;
    const auto leave = [this, &session, then] {
        session.leave();
        if (session.isActive())
            connect(&session, &play::Session::ended, this, then,
                    Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        else
            then();
    };
    if (session.match() == nullptr || session.state().hasRivalLeft || session.state().isOutOfStep)
        leave();
    else
        askToConfirm(&m_window,
                     tr("Leave the network game with %1? A game in progress is resigned.").arg(session.state().rival),
                     tr("Leave"), leave);
}

void Commands::whenPageIsFree(GameKind game, const std::function<void()> &then)
{
    if (m_app.session.state().game == game)
        leaveNetworkGame(then);
    else
        then();
}

void Commands::whenAllowed(const std::function<void()> &act)
{
    m_guard.whenAllowed(&m_window, act);
}

void Commands::newGame()
{
    m_window.showGame(m_window.game());
    // A page that is first looked at has yet to fetch its match, which would close the cards.
    if (const play::MatchController &match = m_app.controller(m_window.game()); match.isLoading() && !match.isOpen()) {
        connect(&match, &play::Activity::replaced, this, &Commands::newGame,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    whenPageIsFree(m_window.game(), [this] {
        m_app.lists.refresh();
        std::vector<Chooser::Card> cards;
        for (const ActivityRow &row : activityRows())
            if (row.page == m_window.game() && row.face)
                cards.push_back({row.name, row.face(m_app), std::bind_front(row.panel, std::ref(m_app))});
        auto *chooser = new Chooser(std::move(cards), m_app.navigator.shown(m_window.game()).card(), m_window.page());
        connect(chooser, &Chooser::networkChosen, this, [this](Panel::Role role, const QJsonObject &offer) {
            m_window.page()->closeChooser();
            if (role == Panel::Role::Host)
                host(offer);
            else
                join();
        });
        m_window.page()->showChooser(chooser);
    });
}

void Commands::giveUp(GameKind game)
{
    const QPointer<play::Match> match = m_app.controller(game).current();
    if (!match || !match->canGiveUp())
        return;
    const auto resign = [match] {
        if (match)
            match->giveUp();
    };
    const QString question =
        match->record().isShared()
            ? tr("%1, give up? It counts as your loss.").arg(match->occupant(match->seatAtScreen()).name)
            : tr("Give up? It counts as a loss.");
    if (match->record().hasStake())
        askToConfirm(&m_window, question, tr("Give up"), resign);
    else
        resign();
}

void Commands::review()
{
    descriptorOf(m_window.game()).showReview(m_app, &m_window);
}

void Commands::banWord()
{
    whenAllowed([this] {
        askToConfirm(
            &m_window,
            tr("Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it."),
            tr("Ban the word"), [this] { m_app.hangman.banWord(); });
    });
}

void Commands::useList(const words::SharedList &list, ListUse use)
{
    if (use == ListUse::Keep || m_app.players.current().id.isEmpty())
        return;
    startOn(GameKind::Hangman, [this, list, use] {
        use == ListUse::Practise ? m_app.spelling.start(list) : m_app.hangman.chooseList(list);
        // When two dialogs close at once, some window managers leave no window active.
        QMetaObject::invokeMethod(&m_window, &QWidget::activateWindow, Qt::QueuedConnection);
    });
}

void Commands::importList(const ListSource &source)
{
    whenAllowed([this, source] {
        editWordList(m_app.lists, m_app.players, &m_window, newList(m_app.hangman.language()), source,
                     std::bind_front(&Commands::useList, this));
    });
}

void Commands::showTeacherTools(TeacherTab tab)
{
    whenAllowed([this, tab] {
        widgets::showTeacherTools(
            {m_app.store, m_app.players, m_app.lists, m_app.pin, m_app.language, m_app.hangman.choices().listId},
            &m_window, tab, std::bind_front(&Commands::useList, this));
    });
}

void Commands::showProgress()
{
    m_app.pin.fetchIsSet().then(this, [this](bool isGuarded) {
        const play::SittingRecord *sitting =
            &m_app.navigator.shown(GameKind::Hangman) == &m_app.spelling ? m_app.spelling.record() : nullptr;
        showWordProgress(m_app.players, m_app.lists, &m_window, m_guard, m_app.players.current().id,
                         sitting != nullptr ? sitting->setup.listId : m_app.hangman.choices().listId, !isGuarded);
    });
}

void Commands::showTeacherToolsAsDue()
{
    showTeacherTools(m_app.lists.assignments().empty() ? TeacherTab::Players : TeacherTab::Report);
}

void Commands::showMyCard()
{
    widgets::showMyCard(m_app.players, {m_app.settings, m_app.players}, &m_window);
}

void Commands::showGame(GameKind game)
{
    m_window.showGame(game);
}

void Commands::startOn(GameKind game, const std::function<void()> &start)
{
    whenPageIsFree(game, [this, game, start] {
        start();
        m_window.showGame(game);
    });
}

void Commands::host(const QJsonObject &chosen)
{
    whenAllowed([this, chosen] { offerToHost(chosen); });
}

void Commands::offerToHost(const QJsonObject &chosen)
{
    leaveNetworkGame([this, chosen] {
        Offers offers;
        for (const GameKind game : core::valuesOf<GameKind>())
            offers.setups[game] =
                game == m_window.game() && !chosen.isEmpty() ? chosen : descriptorOf(game).usualOffer(m_app);
        offers.change = [this](GameKind game, QWidget *parent, const QJsonObject &offer, const auto &changed) {
            descriptorOf(game).changeOffer(m_app, parent, offer, changed);
        };
        showHosting(m_app.session, m_app.settings, &m_window, m_window.game(), offers);
    });
}

void Commands::join()
{
    whenAllowed([this] { leaveNetworkGame([this] { showJoining(m_app.session, &m_window); }); });
}

void Commands::whenSafeToQuit(const std::function<void()> &quit)
{
    m_app.store.checkSaved().then(this, [this, quit](const std::optional<storage::WriteFault> &fault) {
        if (!fault)
            quit();
        else
            askToConfirm(&m_window,
                         tr("Your latest games and changes are not saved, and will be lost if you quit now.") + u' '
                             + Notices::explain(*fault),
                         tr("Quit anyway"), quit);
    });
}

} // namespace app
