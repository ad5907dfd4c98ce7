#include "widgets/network/joindialog.h"

#include "ui_joindialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/network/networknews.h"

namespace widgets {
namespace {

class JoinDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(JoinDialog)
public:
    JoinDialog(match::Session &session, QWidget *parent) : Dialog(parent), m_session(session)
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

    bool hasOffer() const { return m_session.isConnected() && m_session.state().game; }

    Message state() const
    {
        if (m_session.state().hasRivalLeft)
            return {tr("The host has stopped hosting."), {}, true};
        if (m_session.state().isOutOfStep)
            return {tr("The host's rules cannot be played by this version of Pencil Games."), {}, true};
        if (hasOffer())
            return NetworkNews::invitation(m_session.state());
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

void showJoining(match::Session &session, QWidget *parent)
{
    (new JoinDialog(session, parent))->present(28);
}

} // namespace widgets
