#pragma once

#include "play/hangman/dealer.h"
#include "storage/store.h"
#include "widgets/controls/fitlabel.h"

class QAbstractButton;

namespace widgets {

/// The strip that tells of trouble with files. A notice stays until it is dismissed, and the warning that nothing is
/// being saved for as long as that is true.
class Notices : public QObject {
    Q_OBJECT
public:
    Notices(const storage::Store &store, FitLabel *text, QAbstractButton *dismiss);

    void add(const QString &notice);
    void addListFailure(const play::ListFailure &failure);
    /// Empty once somebody is playing again.
    void setRemovedPlayer(const QString &name);
    /// Empty once it is known whose it is.
    void setWaitingList(const QString &title);
    /// The cause, and what to do about it.
    static QString explain(const storage::WriteFault &fault);
    static QString explain(const storage::Notice &notice);

private:
    static QString subjectOf(const storage::Notice &notice);
    void refresh();

    const storage::Store &m_store;
    FitLabel *m_text;
    QAbstractButton *m_dismiss;
    QStringList m_waiting;
    QString m_removedPlayer;
    QString m_waitingList;
};

} // namespace widgets
