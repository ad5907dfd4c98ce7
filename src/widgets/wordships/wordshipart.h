#pragma once

#include "widgets/look/sketch.h"

namespace widgets {

/// Bow to the right, around the origin, in the units of a cell.
void drawWordHull(Pencil &pencil, int length, const QColor &colour);
/// The porthole that holds a letter.
void drawPorthole(Pencil &pencil, bool isHit);
/// Its foot is at the origin.
void drawPennant(Pencil &pencil, const QColor &colour);
/// A space is a blank.
void drawWordShip(Pencil &pencil, const QString &word, int hit, const QColor &colour);
Picture wordShipsPicture();

} // namespace widgets
