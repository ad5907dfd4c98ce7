#pragma once

#include "play/appmodel.h"
#include "widgets/teacher/guard.h"

namespace widgets {

/// Each word of a player's lists, hardest first, and the current player's banned words.
/// Without `showsOthers`, no other player can be chosen.
void showWordProgress(play::AppModel &app, QWidget *parent, const Guard &guard, const QString &playerId,
                      const QString &listId, bool showsOthers);

} // namespace widgets
