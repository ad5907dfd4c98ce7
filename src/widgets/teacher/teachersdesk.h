#pragma once

#include "storage/classbook.h"
#include "storage/listlibrary.h"
#include "storage/pinlock.h"

namespace widgets {

/// What the adult's tools work on.
struct TeachersDesk {
    storage::Store &store;
    storage::PlayerDirectory &players;
    storage::ListLibrary &lists;
    storage::ClassBook &book;
    storage::PinLock &pin;
    QString language; ///< Of a new list.
    std::function<QDate()> today;
};

} // namespace widgets
