#include "widgets/window/notices.h"

#include "lists/wording.h"
#include "widgets/controls/wording.h"

#include <QAbstractButton>

namespace widgets {

using Subject = storage::Notice::Subject;

Notices::Notices(const storage::Store &store, FitLabel *text, QAbstractButton *dismiss)
    : m_store(store), m_text(text), m_dismiss(dismiss)
{
    connect(dismiss, &QAbstractButton::clicked, this, [this] {
        m_waiting = m_waiting.mid(1);
        refresh();
    });
    connect(&store, &storage::Store::faultChanged, this, &Notices::refresh);
    connect(&store, &storage::Store::noticed, this, [this](const storage::Notice &notice) { add(explain(notice)); });
    refresh();
}

QString Notices::subjectOf(const storage::Notice &notice)
{
    const QString player = notice.owner.isEmpty() ? tr("a player whose name is lost") : notice.owner;
    switch (notice.subject) {
    case Subject::Settings: return tr("The settings");
    case Subject::List: return notice.owner.isEmpty() ? tr("A word list") : tr("The list “%1”").arg(notice.owner);
    case Subject::Statistics: return tr("The totals of %1").arg(player);
    case Subject::Class: return tr("The set lists or the PIN");
    case Subject::Journal: return tr("A record of what was done on one computer");
    case Subject::Choices: return tr("The last choices and banned words of %1").arg(player);
    case Subject::Progress: return tr("The progress of %1 on a word list").arg(player);
    case Subject::Game: return tr("A saved game of %1").arg(player);
    }
    return {};
}

QString Notices::explain(const storage::Notice &notice)
{
    const bool isList = notice.subject == Subject::List;
    const auto news = [&]() -> QString {
        switch (notice.damage) {
        case storage::Damage::CopyUsed:
            return tr("the file was damaged, so its second copy is used. You need do nothing.");
        case storage::Damage::PartLost:
            return isList
                       ? tr("the file was damaged, and words may be missing. Please check it under Game → Word lists.")
                       : tr("both copies of %1 are damaged, so some of it may be missing.").arg(notice.file);
        case storage::Damage::Unreadable:
            return tr("%1 cannot be read. Check who is allowed to read it.").arg(notice.file);
        case storage::Damage::Lost:
            if (notice.subject == Subject::Statistics)
                return notice.owner.isEmpty()
                           ? tr("the file was damaged, with no good copy. Add the player again under their first name to rebuild it.")
                           : tr("the file was damaged, with no good copy, and was rebuilt from the past results.");
            return isList ? tr("the file was damaged, with no good copy. Please paste the list again.")
                          : tr("the file was damaged, with no good copy, so this starts afresh.");
        case storage::Damage::Newer:
            return tr("the file is from a newer Pencil Games and is left untouched. Install that version to use it.");
        }
        return {};
    };
    return Wording::labelled(subjectOf(notice), news());
}

QString Notices::explain(const storage::WriteFault &fault)
{
    return fault.cause.isEmpty() ? tr("The data folder is not there.")
                                 : tr("The data folder cannot be written to: %1.").arg(fault.cause);
}

void Notices::add(const QString &notice)
{
    if (!m_waiting.contains(notice))
        m_waiting << notice;
    refresh();
}

void Notices::addListFailure(const play::ListFailure &failure)
{
    add(tr("The list “%1” cannot be played, so another is used.").arg(failure.title) + u' '
        + (failure.refusal ? lists::ListWording::of(*failure.refusal)
                           : tr("All its words are banned, or in a test just now.")));
}

void Notices::setRemovedPlayer(const QString &name)
{
    m_removedPlayer = name;
    refresh();
}

void Notices::setWaitingList(const QString &title)
{
    m_waitingList = title;
    refresh();
}

void Notices::refresh()
{
    QStringList shown = m_waiting.mid(0, 1);
    const auto &fault = m_store.fault();
    const bool isCalm = (!fault || fault->isKept) && shown.isEmpty();
    if (!m_removedPlayer.isEmpty())
        shown << tr("%1 is no longer among the players. Choose a name, or ask a grown-up.").arg(m_removedPlayer);
    if (!m_waitingList.isEmpty())
        shown << tr("Whose words are “%1”? Give the child's name, as the school has it.").arg(m_waitingList);
    if (fault && fault->isKept)
        shown.prepend((fault->cause.isEmpty() ? tr("The class folder is not there just now.") : explain(*fault)) + u' '
                      + tr("Play on: your work is kept on this computer, and will follow."));
    else if (fault)
        shown.prepend(tr("Your games are not being saved.") + u' ' + explain(*fault) + u' '
                      + tr("You can go on playing, and saving is tried again."));
    m_dismiss->setVisible(!m_waiting.isEmpty());
    m_text->parentWidget()->setVisible(!shown.isEmpty());
    m_text->setMuted(false);
    m_text->report(isCalm ? Message{{}, shown.join(u' ')} : Message{shown.join(u' '), {}, true});
}

} // namespace widgets
