#include "widgets/network/hostdialog.h"

#include "net/networks.h"
#include "ui_hostdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"

namespace widgets {
namespace {

const QString addressKey = QStringLiteral("network/address");
const QString portKey = QStringLiteral("network/port");
constexpr int firewallHintMs = 20'000;

class HostDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(HostDialog)
    using GameKind = core::GameKind;

public:
    HostDialog(play::Session &session, storage::Settings &settings, QWidget *parent, GameKind game, Offers offers)
        : Dialog(parent), m_session(session), m_settings(settings), m_offers(std::move(offers))
    {
        m_ui.setupUi(this);
        m_ui.code->setFont(readingFont(fontInfo().pixelSize() * 1.9));
        for (const auto &[offered, setup] : m_offers.setups)
            addChoice(m_ui.game, Wording::of(offered), offered);
        selectChoice(m_ui.game, game);
        for (const net::Network &network : net::localNetworks())
            m_ui.network->addItem(QStringLiteral("%1 (%2)").arg(network.address, network.name.isEmpty()
                                                                                     ? tr("this computer only")
                                                                                     : network.name),
                                  network.address);
        selectData(m_ui.network, settings.value(addressKey));
        m_ui.port->setValue(settings.value(portKey, QString::number(net::defaultPort)).toInt());

        connect(m_ui.game, &QComboBox::currentIndexChanged, this, [this] { host(); });
        connect(m_ui.network, &QComboBox::currentIndexChanged, this, [this] { rememberPlace(); });
        connect(m_ui.port, &QSpinBox::valueChanged, this, [this] { rememberPlace(); });
        onClick(m_ui.change, [this] { changeRules(); });
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::rejected, &session, &play::Session::leave);
        connect(&session, &play::Session::gameBegan, this, &QDialog::accept);
        connect(&session, &play::Session::changed, this, [this] { showState(); }, Qt::QueuedConnection);
        connect(&session.doorway(), &net::Doorway::changed, this, [this] { showState(); }, Qt::QueuedConnection);
        onClick(m_ui.letIn, [this] { answer(&net::Doorway::letIn); });
        onClick(m_ui.turnAway, [this] { answer(&net::Doorway::turnAway); });
        QTimer::singleShot(firewallHintMs, this, [this] {
            m_hasWaitedLong = true;
            showState();
        });
        m_ui.code->setFocus();
        showRequest(nullptr);
        host();
    }

private:
    GameKind game() const { return choiceIn<GameKind>(m_ui.game); }

    void rememberPlace()
    {
        m_settings.setValue(addressKey, m_ui.network->currentData().toString());
        m_settings.setValue(portKey, QString::number(m_ui.port->value()));
        host();
    }

    void host()
    {
        // The guest may have started the game while the rules were being changed.
        if (m_session.match() != nullptr)
            return;
        const net::Invitation invitation{m_ui.network->currentData().toString(),
                                         static_cast<quint16>(m_ui.port->value()), m_secret};

        m_ui.code->setText(invitation.code());
        m_ui.plain->setDetail(tr("Or the address, port and secret: %1").arg(invitation.plain()));
        m_ui.rules->setDetail(Wording::of(game(), m_offers.setups[game()]));
        m_session.host(invitation, game(), m_offers.setups[game()]);
    }

    void changeRules()
    {
        m_offers.change(game(), this, m_offers.setups[game()], [this](const QJsonObject &setup) {
            m_offers.setups[game()] = setup;
            host();
        });
    }

    /// Only the request that is on the screen can be answered.
    void answer(void (net::Doorway::*act)())
    {
        if (const net::Doorway::Request *request = m_session.doorway().first();
            request != nullptr && request->wire == m_shown)
            (m_session.doorway().*act)();
    }

    void showRequest(const net::Doorway::Request *request)
    {
        m_shown = request != nullptr ? request->wire : nullptr;
        m_ui.pictures->display(request != nullptr ? std::optional(request->pictures) : std::nullopt);
        if (request == nullptr && (m_ui.letIn->hasFocus() || m_ui.turnAway->hasFocus()))
            m_ui.code->setFocus();
        for (QPushButton *button : {m_ui.letIn, m_ui.turnAway})
            button->setEnabled(request != nullptr);
        m_ui.letIn->setDefault(request != nullptr);
    }

    QString advice() const
    {
        if (QHostAddress(m_session.link().invitation().address).isLoopback())
            return tr("No other computer can join while Network is “this computer only”.");
        if (m_hasWaitedLong)
            return tr("If they cannot get through, allow Pencil Games in both computers' firewalls: TCP port %1 here, and UDP port %2 there.")
                .arg(m_ui.port->value())
                .arg(net::announcementPort());
        return tr("On the other computer, choose Game → Join and pick “%1”.").arg(m_session.ownName());
    }

    void showState()
    {
        const play::Session &session = m_session;
        if (!isVisible())
            return;
        if (session.state().hasRivalLeft || session.state().isOutOfStep)
            host();
        m_ui.options->setEnabled(!session.isConnected());
        const net::Doorway::Request *request = m_session.doorway().first();
        showRequest(request);
        if (request != nullptr)
            m_ui.state->report(
                {tr("%1 asks to play.").arg(request->name),
                 tr("Let them in if their screen shows these too: %1.").arg(PassPictures::namesOf(request->pictures))});
        else if (session.isConnected())
            m_ui.state->report({tr("%1 has joined, and is reading the rules.").arg(session.state().rival)});
        else if (session.state().wasGuestTooOld)
            m_ui.state->report({tr("The other computer has an older Pencil Games, which does not know these rules."),
                                tr("Change the rules, or update it."), true});
        else if (const net::Trouble trouble = session.link().trouble(); trouble != net::Trouble::None)
            m_ui.state->report({Wording::of(trouble), {}, true});
        else
            m_ui.state->report({tr("Waiting for the other player…"), advice()});
    }

    Ui::HostDialog m_ui{};
    play::Session &m_session;
    storage::Settings &m_settings;
    Offers m_offers;
    QPointer<net::Wire> m_shown;
    bool m_hasWaitedLong = false;
    QString m_secret = net::Invitation::newSecret();
};

} // namespace

void showHosting(play::Session &session, storage::Settings &settings, QWidget *parent, core::GameKind game,
                 const Offers &offers)
{
    (new HostDialog(session, settings, parent, game, offers))->present(28);
}

} // namespace widgets
