#pragma once

#include "widgets/look/pencil.h"

/// The Halloween theme's figures, which both pages use. Each is about 100 wide, around the origin.
namespace widgets {

void drawMoon(Pencil &pencil);
void drawBat(Pencil &pencil);
void drawGhost(Pencil &pencil);
/// Without a face.
void drawPumpkin(Pencil &pencil, double progress = 1);
void drawLantern(Pencil &pencil);
void drawTombstone(Pencil &pencil);
/// From a corner at the origin, to the right and down.
void drawCobweb(Pencil &pencil);

} // namespace widgets
