#pragma once

#include "core/gamekind.h"
#include "storage/playerdirectory.h"
#include "widgets/teacher/guard.h"
#include "widgets/window/leaf.h"

namespace widgets {

/// Its chart starts with that game's.
Leaf *makeStatistics(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
                     core::GameKind game);

} // namespace widgets
