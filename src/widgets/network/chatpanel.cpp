#include "widgets/network/chatpanel.h"

#include "ui_chatpanel.h"
#include "widgets/common/announce.h"
#include "widgets/common/form.h"
#include "widgets/common/wording.h"

namespace widgets {

ChatPanel::ChatPanel(match::Playroom &room, QWidget *parent)
    : QWidget(parent), m_ui(setUpForm<Ui::ChatPanel>(this)), m_room(room)
{
    const QString muteKey = QStringLiteral("network/muted");
    m_ui->mute->setChecked(room.store().setting(muteKey) == u"true");
    connect(m_ui->mute, &QCheckBox::toggled, this, [this, muteKey](bool isMuted) {
        m_room.store().setSetting(muteKey, QVariant(isMuted).toString());
        refresh();
    });
    connect(m_ui->resign, &QPushButton::clicked, this, &ChatPanel::resignRequested);
    connect(m_ui->leave, &QPushButton::clicked, this, &ChatPanel::leaveRequested);
    connect(m_ui->line, &QLineEdit::returnPressed, this, [this] {
        m_room.session().say(m_ui->line->text());
        m_ui->line->clear();
    });
    connect(&room.session(), &match::Session::changed, this, &ChatPanel::refresh);
    connect(&room.session(), &match::Session::heard, this, [this](const QString &text) {
        if (!m_ui->mute->isChecked())
            announce(this, Wording::labelled(m_room.session().rivalName(), text));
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

Message ChatPanel::state() const
{
    const match::Session &session = m_room.session();
    const QString rival = session.rivalName();
    const net::Trouble trouble = session.link().trouble();
    if (session.hasRivalLeft())
        return {tr("%1 has left.").arg(rival), {}, true};
    if (!session.isConnected()) {
        const bool willMend =
            trouble == net::Trouble::None || trouble == net::Trouble::Refused || trouble == net::Trouble::Unreachable;
        return {Wording::of(willMend ? net::Trouble::Dropped : trouble), {}, true};
    }
    if (session.wantsToPlay(1))
        return {tr("%1 wants a rematch.").arg(rival), tr("Press Play again to accept.")};
    return {tr("Connected to %1.").arg(rival),
            session.wantsToPlay(0) ? tr("You have asked for a rematch.") : QString()};
}

void ChatPanel::refresh()
{
    const match::Session &session = m_room.session();
    m_ui->state->report(state());
    QStringList lines;
    for (const match::ChatLine &line : session.chat())
        lines << Wording::labelled(line.isOwn ? m_room.player().name : session.rivalName(), line.text);
    if (const QString log = m_ui->mute->isChecked() ? QString() : lines.join(u'\n'); log != m_ui->log->toPlainText()) {
        m_ui->log->setPlainText(log);
        m_ui->log->moveCursor(QTextCursor::End);
    }
    m_ui->line->setEnabled(!m_ui->mute->isChecked() && !session.hasRivalLeft());
    m_ui->resign->setEnabled(session.match() != nullptr && !session.match()->isOver());
}

} // namespace widgets
