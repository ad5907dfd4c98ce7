#include "widgets/window/notices.h"

#include <QAbstractButton>

namespace widgets {

Notices::Notices(match::Playroom &room, FitLabel *text, QAbstractButton *dismiss) : m_text(text), m_dismiss(dismiss)
{
    connect(dismiss, &QAbstractButton::clicked, this, [this] {
        m_waiting = m_waiting.mid(1);
        refresh();
    });
    connect(&room.store(), &storage::Store::savingChanged, this, [this](bool isSaving) {
        m_isSaving = isSaving;
        refresh();
    });
    connect(&room.store(), &storage::Store::noticed, this, [this](storage::Notice notice, const QString &file) {
        add(QStringList{
            tr("The file %1 was damaged. It was set aside, and the last good copy was restored."),
            tr("The file %1 was damaged, with no good copy left. It was set aside."),
            tr("The file %1 is from a newer version of Pencil Games. It is left untouched, so changes to it are not saved.")}
                .at(static_cast<int>(notice))
                .arg(file));
    });
    connect(&room.hangman(), &match::HangmanTable::listFailed, this,
            [this](const QString &title, const std::optional<validation::ListRefusal> &refusal) {
                add(tr("The list “%1” cannot be played, so another is used.").arg(title) + u' '
                    + (refusal ? validation::ListWording::of(*refusal) : tr("All its words are banned.")));
            });
    refresh();
}

void Notices::add(const QString &notice)
{
    if (!m_waiting.contains(notice))
        m_waiting << notice;
    refresh();
}

void Notices::refresh()
{
    QStringList shown = m_waiting.mid(0, 1);
    if (!m_isSaving)
        shown.prepend(tr(
            "Your games are not being saved: the data folder is read-only or the disk is full. You can go on playing."));
    m_dismiss->setVisible(!m_waiting.isEmpty());
    m_text->parentWidget()->setVisible(!shown.isEmpty());
    m_text->warn(shown.join(u' '));
}

} // namespace widgets
