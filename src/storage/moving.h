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

/// The class folder that whoever installed the program has named; empty if there is none.
QString presetClassFolder();
/// Chooses it for this login, unless that was done before. For the start, before the store is opened.
core::Result<void, FolderRefusal> followPreset(const Place &place, const QString &preset);

} // namespace storage
