#include "widgets/network/joindialog.h"

#include "ui_joindialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"

namespace widgets {
namespace {

class JoinDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(JoinDialog)
public:
    JoinDialog(match::Playroom &room, QWidget *parent) : Dialog(parent), m_session(room.session())
    {
        m_ui.setupUi(this);
        m_ui.play->setEnabled(false);
        m_ui.state->setDetail(tr("The host's rules will appear here."));
        onClick(m_ui.connectButton, [this] { join(); });
        connect(m_ui.play, &QPushButton::clicked, &m_session, &match::Session::askToPlay);
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::rejected, &m_session, &match::Session::leave);
        connect(&m_session, &match::Session::gameBegan, this, &QDialog::accept);
        connect(&m_session, &match::Session::changed, this, [this] { showState(); });
    }

private:
    void join()
    {
        if (const auto invitation = net::Invitation::parse(m_ui.code->text()))
            m_session.join(*invitation);
        else
            m_ui.state->warn(tr("That is not an invitation. A code has 16 letters and digits; check each one."));
    }

    QString offeredRules() const
    {
        if (const auto setup = match::BattleshipSetup::from(m_session.setup());
            setup && m_session.game() == storage::GameKind::Battleship)
            return Wording::of(storage::GameKind::Battleship) + " · " + Wording::of(setup->rules);
        return Wording::of(storage::GameKind::Hangman) + " · "
               + Wording::of(match::HangmanSetup::from(m_session.setup()).value_or(match::HangmanSetup()));
    }

    bool hasOffer() const { return m_session.isConnected() && m_session.game(); }

    Message state() const
    {
        if (m_session.hasRivalLeft())
            return {tr("The host has stopped hosting."), {}, true};
        if (hasOffer())
            return {tr("%1 invites you to play:").arg(m_session.rivalName()), offeredRules()};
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
        m_ui.state->report(state());
    }

    Ui::JoinDialog m_ui{};
    match::Session &m_session;
};

} // namespace

void showJoining(match::Playroom &room, QWidget *parent)
{
    (new JoinDialog(room, parent))->present(28);
}

} // namespace widgets
