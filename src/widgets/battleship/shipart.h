#pragma once

#include <QPainter>

namespace widgets {

/// Draws a ship from above, bow to the right, in a space where a cell is 1 wide and the origin is the ship's middle.
void drawShip(QPainter &painter, int length, const QColor &fill, const QColor &ink, bool hasDeck = true);

} // namespace widgets
