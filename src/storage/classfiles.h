#pragma once

#include "storage/datafolder.h"
#include "storage/statistics.h"

namespace storage {

/// A list that has been set: for one player, else for one group, else for everyone.
struct Assignment {
    QString listId;
    QString playerId = {};
    QString group = {};

    bool isFor(const Player &player) const
    {
        return playerId.isEmpty() ? group.isEmpty() || group == player.group : playerId == player.id;
    }
    bool operator==(const Assignment &) const = default;
};

/// Which lists are set for whom.
class ClassFiles {
public:
    explicit ClassFiles(DataFolder &folder) : m_folder(folder) {}

    /// The latest first. Some may name a list or a player that has been removed, and may yet be brought back.
    std::vector<Assignment> assignments();
    void setAssigned(const Assignment &assignment, bool isAssigned);
    /// The latest first.
    QStringList listsSetFor(const Player &player);

private:
    DataFolder &m_folder;
};

} // namespace storage
