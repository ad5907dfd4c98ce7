#pragma once

#include "widgets/print/sheet.h"

namespace widgets {

/// Rules a square of cells, and gives the side of one.
double printGrid(Sheet &sheet, const QRectF &square, int size);
/// For two games of Classic Battleship on paper.
void printBattleshipGrids(Sheet &sheet);

} // namespace widgets
