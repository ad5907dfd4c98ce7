#pragma once

#include "storage/playerdirectory.h"

class QMenu;

namespace widgets {

/// Keeps the players listed above the menu's own actions. Choosing one seats them.
void listPlayersIn(QMenu *menu, storage::PlayerDirectory &players,
                   const std::function<void(const QString &id)> &choose);

} // namespace widgets
