#pragma once

#include "storage/listlibrary.h"
#include "storage/playerdirectory.h"
#include "widgets/teacher/guard.h"

namespace widgets {

/// Each word of a player's lists, hardest first, and the current player's banned words.
/// Without `showsOthers`, no other player can be chosen.
void showWordProgress(storage::PlayerDirectory &players, storage::ListLibrary &lists, QWidget *parent,
                      const Guard &guard, const QString &playerId, const QString &listId, bool showsOthers);

} // namespace widgets
