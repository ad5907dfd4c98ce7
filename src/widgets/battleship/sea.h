#pragma once

#include "widgets/battleship/boardpicture.h"

namespace widgets {

/// The empty board: water, grid, frame and coordinates.
void paintSea(QPainter &painter, const BoardGeometry &geometry);

} // namespace widgets
