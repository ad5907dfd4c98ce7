#pragma once

#include "widgets/battleship/shipart.h"

namespace widgets {

/// Halloween's fleet: a pumpkin, a coffin, a fish's bones, a ghost galleon and a raft of graves.
void drawHauntedShip(Pencil &pencil, const ShipLook &look, const QPainterPath &galleonHull);

} // namespace widgets
