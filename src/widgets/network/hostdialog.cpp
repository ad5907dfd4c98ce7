#include "widgets/network/hostdialog.h"

#include "ui_hostdialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"
#include "widgets/dialogs/battleshipsetupdialog.h"
#include "widgets/dialogs/hangmansetupdialog.h"
#include "widgets/look/ink.h"

namespace widgets {
namespace {

const QString addressKey = QStringLiteral("network/address");
const QString portKey = QStringLiteral("network/port");

class HostDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(HostDialog)
    using GameKind = storage::GameKind;

public:
    HostDialog(match::Playroom &room, QWidget *parent, GameKind game)
        : Dialog(parent), m_room(room),
          m_battleship{room.battleship().choices().rules, match::Opponent::Remote, {}, {}},
          m_hangman(room.hangman().choices())
    {
        m_ui.setupUi(this);
        m_ui.code->setFont(sizedFont(font(), fontInfo().pixelSize() * 1.9, true));
        if (!m_hangman.hasRival())
            m_hangman.mode = match::Mode::Duel;
        m_ui.game->addItems({Wording::of(GameKind::Battleship), Wording::of(GameKind::Hangman)});
        m_ui.game->setCurrentIndex(static_cast<int>(game));
        for (const auto &[address, name] : net::localAddresses())
            m_ui.network->addItem(
                QStringLiteral("%1 (%2)").arg(address, name.isEmpty() ? tr("this computer only") : name), address);
        selectData(m_ui.network, room.store().setting(addressKey));
        m_ui.port->setValue(room.store().setting(portKey, QString::number(net::defaultPort)).toInt());

        connect(m_ui.game, &QComboBox::currentIndexChanged, this, [this] { host(); });
        connect(m_ui.network, &QComboBox::currentIndexChanged, this, [this] { rememberPlace(); });
        connect(m_ui.port, &QSpinBox::valueChanged, this, [this] { rememberPlace(); });
        onClick(m_ui.change, [this] { changeRules(); });
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::rejected, &room.session(), &match::Session::leave);
        connect(&room.session(), &match::Session::gameBegan, this, &QDialog::accept);
        connect(&room.session(), &match::Session::changed, this, [this] { showState(); }, Qt::QueuedConnection);
        host();
    }

private:
    GameKind game() const { return static_cast<GameKind>(m_ui.game->currentIndex()); }

    void rememberPlace()
    {
        m_room.store().setSetting(addressKey, m_ui.network->currentData().toString());
        m_room.store().setSetting(portKey, QString::number(m_ui.port->value()));
        host();
    }

    void host()
    {
        // The guest may have started the game while the rules were being changed.
        if (m_room.session().match() != nullptr)
            return;
        const net::Invitation invitation{m_ui.network->currentData().toString(),
                                         static_cast<quint16>(m_ui.port->value()), m_secret};
        const bool isBattleship = game() == GameKind::Battleship;
        if (!isBattleship)
            m_hangman = m_room.hangman().offerFor(m_hangman);
        m_ui.code->setText(invitation.code());
        m_ui.plain->setDetail(tr("Or the address, port and secret: %1").arg(invitation.plain()));
        m_ui.rules->setDetail(isBattleship ? Wording::of(m_battleship.rules) : Wording::of(m_hangman));
        m_room.session().host(invitation, game(), isBattleship ? m_battleship.toJson() : m_hangman.toJson());
    }

    void changeRules()
    {
        const auto keepIn = [this](auto &kept) {
            return [this, &kept](const auto &setup) {
                kept = setup;
                host();
            };
        };
        if (game() == GameKind::Battleship)
            askForBattleshipSetup(m_room, this, m_battleship, keepIn(m_battleship));
        else
            askForHangmanSetup(m_room, this, m_hangman, true, keepIn(m_hangman));
    }

    void showState()
    {
        const match::Session &session = m_room.session();
        if (!isVisible())
            return;
        if (session.hasRivalLeft())
            host();
        m_ui.options->setEnabled(!session.isConnected());
        if (session.isConnected())
            m_ui.state->report({tr("%1 has joined, and is reading the rules.").arg(session.rivalName())});
        else if (const net::Trouble trouble = session.link().trouble(); trouble != net::Trouble::None)
            m_ui.state->report({Wording::of(trouble), {}, true});
        else
            m_ui.state->report({{}, tr("Waiting for the other player…")});
    }

    Ui::HostDialog m_ui{};
    match::Playroom &m_room;
    match::BattleshipSetup m_battleship;
    match::HangmanSetup m_hangman;
    QString m_secret = net::Invitation::newSecret();
};

} // namespace

void showHosting(match::Playroom &room, QWidget *parent, storage::GameKind game)
{
    (new HostDialog(room, parent, game))->present(28);
}

} // namespace widgets
