#pragma once

#include "battleship/ai/field.h"

namespace battleship {

/// How good a shot at each cell is, for ending the whole game soon rather than for hitting next.
CellMap admiralScores(const Field &field);

} // namespace battleship
