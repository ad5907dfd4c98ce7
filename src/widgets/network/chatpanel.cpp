#include "widgets/network/chatpanel.h"

#include "ui_chatpanel.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/sketch.h"
#include "widgets/network/networkwording.h"

namespace widgets {

constexpr int sheetMargin = 12;

ChatPanel::ChatPanel(play::Session &session, storage::Settings &settings, QWidget *parent)
    : QWidget(parent), m_ui(setUpForm<Ui::ChatPanel>(this)), m_session(session)
{
    layout()->setContentsMargins(QMargins(2, 1, 1, 1) * sheetMargin);
    const QString muteKey = QStringLiteral("network/muted");
    m_ui->mute->setChecked(settings.value(muteKey) == u"true");
    connect(m_ui->mute, &QCheckBox::toggled, this, [this, &settings, muteKey](bool isMuted) {
        settings.setValue(muteKey, QVariant(isMuted).toString());
        refresh();
    });
    connect(m_ui->play, &QPushButton::clicked, &session, &play::Session::askToPlay);
    connect(m_ui->resign, &QPushButton::clicked, this, &ChatPanel::resignRequested);
    connect(m_ui->leave, &QPushButton::clicked, this, &ChatPanel::leaveRequested);
    connect(m_ui->line, &QLineEdit::returnPressed, this, [this] {
        m_session.say(m_ui->line->text());
        m_ui->line->clear();
    });
    connect(&session, &play::Session::changed, this, &ChatPanel::refresh);
    connect(&session, &play::Session::heard, this, [this](const QString &text) {
        if (!m_ui->mute->isChecked())
            announce(this, Wording::labelled(m_session.state().rival, text));
    });
    refresh();
}

ChatPanel::~ChatPanel() = default;

void ChatPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
}

void ChatPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPanel(painter, rect().adjusted(sheetMargin, 0, 0, 0), theme().card, theme().border, 1.4);
}

bool ChatPanel::hasOpenOffer() const
{
    const play::ConversationState &state = m_session.state();
    return state.game && m_session.match() == nullptr && !state.wantsToPlay[0] && !state.hasRivalLeft
           && !state.isOutOfStep;
}

Message ChatPanel::state() const
{
    const play::Session &session = m_session;
    const QString rival = session.state().rival;
    const net::Trouble trouble = session.link().trouble();
    if (session.state().hasRivalLeft)
        return {tr("%1 has left.").arg(rival), {}, true};
    if (session.state().isOutOfStep)
        return NetworkWording::outOfStep();
    if (!session.isConnected()) {
        const bool willMend =
            trouble == net::Trouble::None || trouble == net::Trouble::Refused || trouble == net::Trouble::Unreachable;
        return {Wording::of(willMend ? net::Trouble::Dropped : trouble), {}, true};
    }
    if (hasOpenOffer())
        return NetworkWording::invitation(session.state());
    if (session.match() == nullptr)
        return {tr("Connected to %1.").arg(rival), tr("Waiting for the other player…")};
    if (session.state().wantsToPlay[1])
        return {tr("%1 wants a rematch.").arg(rival), tr("Press Play again to accept.")};
    return {tr("Connected to %1.").arg(rival),
            session.state().wantsToPlay[0] ? tr("You have asked for a rematch.") : QString()};
}

void ChatPanel::refresh()
{
    const play::Session &session = m_session;
    m_ui->state->report(state());
    QStringList lines;
    for (const play::ChatLine &line : session.state().chat)
        lines << Wording::labelled(line.isOwn ? session.ownName() : session.state().rival, line.text);
    if (const QString log = m_ui->mute->isChecked() ? QString() : lines.join(u'\n'); log != m_ui->log->toPlainText()) {
        m_ui->log->setPlainText(log);
        m_ui->log->moveCursor(QTextCursor::End);
    }
    m_ui->line->setEnabled(!m_ui->mute->isChecked() && !session.state().hasRivalLeft);
    m_ui->play->setVisible(hasOpenOffer());
    m_ui->resign->setVisible(!hasOpenOffer());
    m_ui->resign->setEnabled(session.match() != nullptr && session.match()->canGiveUp());
}

} // namespace widgets
