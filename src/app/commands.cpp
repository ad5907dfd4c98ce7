#include "app/commands.h"

#include "app/activities.h"
#include "app/games.h"
#include "app/mainwindow.h"
#include "lists/wording.h"
#include "widgets/controls/dialog.h"
#include "widgets/network/hostdialog.h"
#include "widgets/network/joindialog.h"
#include "widgets/players/mycarddialog.h"
#include "widgets/spelling/wordprogressdialog.h"
#include "widgets/teacher/homeresultsdialog.h"
#include "widgets/teacher/listsdialog.h"
#include "widgets/teacher/pupilsdialog.h"
#include "widgets/teacher/teacherpage.h"

#include <QFileInfo>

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
    (m_window.place() == Place::Teacher ? Guard() : m_guard).whenAllowed(&m_window, act);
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
            if (row.page == m_window.game() && row.face
                && (row.name != u"network" || m_app.players.ownClass().allowsNetwork))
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
    const auto show = [this] { m_window.turnTo(Place::Review); };
    m_window.game() == GameKind::Hangman
        ? unlessTesting(m_app.players.school(), m_app.players.current().classId, false, &m_window, show)
        : show();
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

void Commands::useList(const std::vector<words::SharedList> &lists, ListUse use)
{
    if (use == ListUse::Keep || m_app.players.current().id.isEmpty())
        return;
    startOn(GameKind::Hangman, [this, list = lists.front(), use] {
        use == ListUse::Practise ? m_app.spelling.start(list) : m_app.hangman.chooseList(list);
        // When two dialogs close at once, some window managers leave no window active.
        QMetaObject::invokeMethod(&m_window, &QWidget::activateWindow, Qt::QueuedConnection);
    });
}

void Commands::importList(const ListSource &source)
{
    if (auto *spread = qobject_cast<TeacherPage *>(m_window.leaf()))
        return spread->take(source);
    whenAllowed([this, source] {
        editWordList(m_app.lists, &m_window, newList(m_app.hangman.language()), source,
                     {ListPurpose::Play, !m_app.players.current().id.isEmpty()},
                     std::bind_front(&Commands::useList, this));
    });
}

void Commands::openFiles(const QStringList &paths)
{
    const auto hasSuffix = [](const QString &suffix, const QString &path) {
        return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(paths, std::bind_front(hasSuffix, storage::resultsSuffix)))
        whenAllowed([this, paths] { showHomeResults(desk(), &m_window, paths); });
    else if (!hasSuffix(storage::homeListSuffix, paths.front()) || m_window.place() == Place::Teacher)
        importList({paths.front()});
    else
        whenAllowed([this, path = paths.front()] {
            m_homeworkPath = path;
            if (m_window.isAskingWho())
                m_window.setWaitingList(QFileInfo(path).completeBaseName());
            else
                takeWaitingHomework();
        });
}

void Commands::takeWaitingHomework()
{
    if (m_homeworkPath.isEmpty())
        return;
    m_window.setWaitingList({});
    const QString path = std::exchange(m_homeworkPath, {});
    m_app.store
        .fetch([id = m_app.players.current().id, path, language = m_app.language](storage::Files &files) {
            return storage::takeHomework(files, id, path, language);
        })
        .then(this, [this, name = QFileInfo(path).fileName()](const storage::LoadedList &list) {
            if (!list)
                return m_window.addNotice(Wording::labelled(name, lists::ListWording::of(list.error())));
            m_app.players.refresh();
            m_app.lists.refresh();
            m_window.turnTo(Place::MyPage);
        });
}

TeachersDesk Commands::desk() const
{
    return {m_app.store, m_app.players, m_app.lists, m_app.book, m_app.pin, m_app.language, m_app.timing.today};
}

void Commands::showTeacherPage()
{
    whenAllowed([this] { m_window.turnTo(Place::Teacher); });
}

void Commands::showLists()
{
    whenAllowed([this] {
        const QString classId = m_window.isInPlay() ? m_app.players.current().classId : m_app.players.shownClass().id;
        unlessTesting(m_app.players.school(), classId, true, &m_window, [this] {
            widgets::showLists(desk(), &m_window, m_app.hangman.choices().listId,
                               std::bind_front(&Commands::useList, this));
        });
    });
}

void Commands::showPupils()
{
    whenAllowed([this] { widgets::showPupils(m_app.players, &m_window, m_app.players.shownClass().id); });
}

void Commands::addPlayer()
{
    whenAllowed([this] { m_window.turnTo(Place::Cover); });
}

void Commands::showProgress()
{
    unlessTesting(m_app.players.school(), m_app.players.current().classId, false, &m_window, [this] {
        m_app.pin.fetchIsSet().then(this, [this](bool isGuarded) {
            const play::SittingRecord *sitting =
                &m_app.navigator.shown(GameKind::Hangman) == &m_app.spelling ? m_app.spelling.record() : nullptr;
            showWordProgress(m_app.players, m_app.lists, &m_window, m_guard, m_app.players.current().id,
                             sitting != nullptr ? sitting->setup.listId : m_app.hangman.choices().listId, !isGuarded);
        });
    });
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

void Commands::overNetwork(const std::function<void()> &act)
{
    m_app.players.ownClass().allowsNetwork ? whenAllowed(act)
                                           : tell(&m_window, tr("Network play is switched off for your class."));
}

void Commands::host(const QJsonObject &chosen)
{
    overNetwork([this, chosen] { offerToHost(chosen); });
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
    overNetwork([this] { leaveNetworkGame([this] { showJoining(m_app.session, &m_window); }); });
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
