#include "widgets/network/joindialog.h"

#include "net/gamefinder.h"
#include "ui_joindialog.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/network/networkwording.h"

namespace widgets {
namespace {

class JoinDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(JoinDialog)
public:
    JoinDialog(play::Session &session, QWidget *parent) : Dialog(parent), m_session(session)
    {
        m_ui.setupUi(this);
        m_ui.games->setAccessibleName(m_ui.gamesLabel->text().remove(u'&'));
        m_ui.games->setFont(labelFont(fontInfo().pixelSize() * 1.25));
        m_ui.games->setFixedHeight(fontMetrics().height() * 6);
        m_ui.play->setEnabled(false);
        onClick(m_ui.connectButton, [this] { joinByCode(); });
        connect(m_ui.games, &QListWidget::clicked, this, &JoinDialog::ask);
        connect(m_ui.games, &QListWidget::activated, this, &JoinDialog::ask);
        connect(m_ui.play, &QPushButton::clicked, &m_session, &play::Session::askToPlay);
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::rejected, &m_session, &play::Session::leave);
        connect(&m_session, &play::Session::gameBegan, this, &QDialog::accept);
        connect(&m_session, &play::Session::changed, this, [this] { showState(); });
        connect(&m_finder, &net::GameFinder::gamesChanged, this, [this] { showGames(); });
        connect(&m_finder, &net::GameFinder::requestChanged, this, [this] { showState(); });
        connect(&m_finder, &net::GameFinder::invited, &m_session, &play::Session::join);
        m_ui.code->setFocus();
        showGames();
    }

private:
    void joinByCode()
    {
        // Enter in the list reaches the default button too.
        if (m_ui.games->hasFocus())
            return;
        m_finder.stopAsking();
        if (const auto invitation = net::Invitation::parse(m_ui.code->text()))
            m_session.join(*invitation);
        else
            m_ui.state->warn(tr("That is not an invitation. A code has 16 letters and digits; check each one."));
    }

    void ask(const QModelIndex &index)
    {
        if (index.row() >= m_games.size() || hasOffer())
            return;
        m_session.leave();
        m_finder.ask(m_games[index.row()], m_session.ownName());
    }

    void showGames()
    {
        const QList<net::GameFinder::OpenGame> before = std::exchange(m_games, m_finder.games());
        const int row = m_ui.games->currentRow();
        m_ui.games->clear();
        for (const net::GameFinder::OpenGame &game : std::as_const(m_games)) {
            const QString title = game.announcement.name + " · " + Wording::of(game.announcement.game);
            m_ui.games->addItem(title);
            if (!before.contains(game))
                announce(this, title);
        }
        if (row >= 0 && row < before.size())
            m_ui.games->setCurrentRow(static_cast<int>(m_games.indexOf(before[row])));
        showState();
    }

    bool hasOffer() const { return m_session.isConnected() && m_session.state().game; }

    Message state() const
    {
        if (const auto &asked = m_finder.asked(); asked && m_finder.pictures())
            return {tr("Waiting for %1 to let you in.").arg(asked->announcement.name),
                    tr("Their screen shows these too: %1.").arg(PassPictures::namesOf(*m_finder.pictures()))};
        if (m_finder.trouble() != net::Trouble::None)
            return {Wording::of(m_finder.trouble()), {}, true};
        if (!m_session.isActive() && !m_finder.asked())
            return m_games.isEmpty()
                       ? Message{tr("Looking for games…"), tr("On the other computer, choose Game → Host.")}
                       : Message{tr("Pick a game.")};
        if (m_session.state().hasRivalLeft)
            return {tr("The host has stopped hosting."), {}, true};
        if (m_session.state().isOutOfStep)
            return {tr("The host's rules cannot be played by this version of Pencil Games."), {}, true};
        if (hasOffer())
            return NetworkWording::invitation(m_session.state());
        if (const net::Trouble trouble = m_session.link().trouble(); trouble != net::Trouble::None)
            return {Wording::of(trouble), {}, true};
        return {{}, tr("Connecting…")};
    }

    void showState()
    {
        // The focus moves first, or it would cut the announcement short.
        if (m_ui.play->isEnabled() != hasOffer()) {
            m_ui.play->setEnabled(hasOffer());
            (hasOffer() ? m_ui.play : m_ui.connectButton)->setDefault(true);
            if (hasOffer())
                m_ui.play->setFocus();
        }
        m_ui.pictures->display(m_finder.pictures());
        m_ui.state->report(state());
    }

    Ui::JoinDialog m_ui{};
    play::Session &m_session;
    net::GameFinder m_finder;
    QList<net::GameFinder::OpenGame> m_games;
};

} // namespace

void showJoining(play::Session &session, QWidget *parent)
{
    (new JoinDialog(session, parent))->present(28);
}

} // namespace widgets
