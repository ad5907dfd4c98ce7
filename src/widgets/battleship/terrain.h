#pragma once

#include "battleship/land.h"
#include "widgets/look/pencil.h"

namespace widgets {

/// In the units of ships, with the origin in the middle of the top left cell.
void drawLand(Pencil &pencil, const battleship::Land &land);

} // namespace widgets
