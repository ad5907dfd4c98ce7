#pragma once

#include "battleship/puzzle/generator.h"
#include "widgets/print/sheet.h"

namespace widgets {

/// A page of four puzzles like this one, from its seed on, or of their solutions.
void printPuzzles(Sheet &sheet, const battleship::puzzle::Recipe &first, bool isSolved);
/// Two empty grids, side by side.
void printBothWaters(Sheet &sheet, int size);
/// For two games of Classic Battleship on paper.
void printBattleshipGrids(Sheet &sheet);

} // namespace widgets
