#pragma once

#include "storage/journals.h"

namespace storage {

/// Which players and lists have been removed. Until they are erased, all that is recorded of them stays, and can still
/// grow.
class Removals {
public:
    static constexpr int daysKept = 30;

    Removals(DataFolder &folder, Journals &journals)
        : m_folder(folder), m_journals(journals), m_states(journals, topics::classroom)
    {
    }

    bool isRemoved(const QString &subject) { return !stateOf(subject).batch.isEmpty(); }
    bool isErased(const QString &subject) { return stateOf(subject).isErased; }
    /// Those of the latest removal of lists, or else of players, that can be undone.
    QStringList latest(bool ofLists);
    /// In one step, which is undone as one.
    void remove(const QStringList &subjects);
    void restore(const QString &subject);
    void erase(const QStringList &subjects);
    /// Erases what this computer removed long enough ago, and wipes from the files what anyone has erased.
    void tidy();

private:
    struct State {
        QString batch = {};
        QString writer = {};
        qint64 time = 0; ///< By that writer's clock.
        qint64 stamp = 0;
        bool isErased = false;
    };

    const State &stateOf(const QString &subject);
    bool wipe(const QString &subject, const QString &writer);

    DataFolder &m_folder;
    Journals &m_journals;
    Memo<State> m_states;
    QSet<QString> m_wiped;
};

} // namespace storage
