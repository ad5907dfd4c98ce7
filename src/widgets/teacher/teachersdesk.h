#pragma once

#include "storage/listlibrary.h"
#include "storage/pinlock.h"
#include "storage/playerdirectory.h"

namespace widgets {

/// What the adult's tools work on.
struct TeachersDesk {
    storage::Store &store;
    storage::PlayerDirectory &players;
    storage::ListLibrary &lists;
    storage::PinLock &pin;
    QString language; ///< Of a new list.
    QString listId;   ///< The one that is chosen at first.
};

} // namespace widgets
