#pragma once

#include "classroom/player.h"
#include "storage/removals.h"
#include "validation/input.h"

namespace storage {

/// The players and their statistics.
class PlayerFiles {
public:
    PlayerFiles(DataFolder &folder, Journals &journals, Removals &removals)
        : m_folder(folder), m_journals(journals), m_removals(removals)
    {
    }

    /// Of those who are not removed.
    QStringList ids();
    std::optional<classroom::Player> byId(const QString &id);
    /// In any letter case.
    std::optional<classroom::Player> byName(const QString &name);
    /// Without their totals, and also if they are removed. Nameless if there is no such player.
    const classroom::Player &cardOf(const QString &id) { return entryOf(id).player; }
    /// Whoever did anything last.
    QString lastActive();
    /// The returning player of this valid name, or a new one.
    classroom::Player join(const QString &name);
    validation::Checked<classroom::Player> rename(const QString &id, const QString &typedName);
    /// For anything on their card.
    void change(const QString &id, const std::function<void(classroom::Player &)> &edit);
    /// Clears their statistics, and the finished games from which the Admiral learns.
    void reset(const QString &id);

    /// Safe to repeat.
    void record(const QString &id, const classroom::GameResult &result);
    /// Oldest first.
    std::vector<classroom::GameResult> history(const QString &id);
    /// Their events that a reset has not cleared, and the last reset.
    std::vector<Event> sinceReset(const QString &id);

private:
    struct Entry {
        classroom::Player player;
        QString nameKey;
    };
    struct Totals {
        classroom::Player player;
        QString covers; ///< A digest of the events that they add up.
    };

    const Entry &entryOf(const QString &id);
    const Totals &totalsOf(const QString &id);

    DataFolder &m_folder;
    Journals &m_journals;
    Removals &m_removals;
    Memo<Entry> m_entries{m_journals, topics::classroom};
    Memo<Totals> m_totals{m_journals, topics::players};
};

} // namespace storage
