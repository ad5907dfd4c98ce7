#pragma once

#include "storage/files.h"

namespace storage {

struct FolderRefusal {
    enum class Problem : quint8 { Missing, OwnFolder, NotWritable };
    Problem problem;
    QString cause = {};
};

/// From the next start on, the program works in that folder, or in its own again if the path is empty. `bringsAlong`
/// first copies the players and lists in use now. Doing so twice copies nothing twice.
core::Result<void, FolderRefusal> chooseClassFolder(Files &files, const QString &path, bool bringsAlong);

} // namespace storage
