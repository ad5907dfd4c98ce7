#pragma once

#include "match/playroom.h"

class QMenu;

namespace widgets {

/// Keeps the players listed above the menu's own actions. Choosing one seats them.
void listPlayersIn(QMenu *menu, match::Playroom &room);

} // namespace widgets
