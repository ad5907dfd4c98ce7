#pragma once

#include "storage/disk.h"
#include "storage/statistics.h"
#include "validation/input.h"

namespace storage {

QString playerFolder(const QString &playerId);

/// The players and their statistics: a small INI file of totals each, and beside it a line for every result.
class Roster {
public:
    explicit Roster(Disk &disk) : m_disk(disk) {}

    /// Sorted by name.
    std::vector<Player> all();
    std::optional<Player> byId(const QString &id);
    /// In any letter case.
    std::optional<Player> byName(const QString &name);
    /// The returning player of this valid name, or a new one.
    Player join(const QString &name);
    validation::Checked<Player> rename(const QString &id, const QString &typedName);
    void remove(const QString &id);
    /// Clears the statistics, and the finished games from which the Admiral learns.
    void reset(const QString &id);

    /// Safe to repeat. The name is for a player whom another program has just removed.
    void record(const QString &id, const QString &name, const GameResult &result);
    /// Oldest first.
    std::vector<GameResult> history(const QString &id);

private:
    void change(const QString &id, const std::function<void(Player &)> &edit);

    Disk &m_disk;
};

} // namespace storage
