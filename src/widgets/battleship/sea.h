#pragma once

#include "widgets/battleship/boardpicture.h"

namespace widgets {

/// The empty board: water, grid, frame and coordinates. A live one is bluer and more firmly framed.
void paintSea(QPainter &painter, const BoardGeometry &geometry, const QRegion &area, bool isLive);

} // namespace widgets
