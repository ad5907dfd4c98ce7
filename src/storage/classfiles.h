#pragma once

#include "classroom/assignment.h"
#include "storage/datafolder.h"

namespace storage {

/// Which lists are set for whom.
class ClassFiles {
public:
    explicit ClassFiles(DataFolder &folder) : m_folder(folder) {}

    /// The latest first. Some may name a list or a player that has been removed, and may yet be brought back.
    std::vector<classroom::Assignment> assignments();
    void setAssigned(const classroom::Assignment &assignment, bool isAssigned);
    /// The latest first.
    QStringList listsSetFor(const classroom::Player &player);

private:
    DataFolder &m_folder;
};

} // namespace storage
