#pragma once

#include "battleship/puzzle/puzzle.h"

/// The one solver, which grades and hints. It sees the clues and never the fleet.
namespace battleship::puzzle {

struct Step {
    enum Rule {
        // Easy
        LineIsFull,   ///< The line has its count.
        LineNeedsAll, ///< It has only just enough cells left.
        GivenShape,   ///< A given piece shows which way its ship goes.
        Corners,      ///< Ships never touch.
        MiddleTurns,  ///< A middle piece has only one way left.
        LongestEnds,  ///< A run is as long as any ship left.
        // Medium
        NothingFits, ///< No ship that is left can cover the cell.
        FewPlaces,   ///< Wherever the ships of a length go, they agree on some cells.
        MustGoOn,    ///< However a piece is finished, likewise.
        // Hard
        CannotBeShip, ///< Supposing it leads, by easy steps, to a clash.
        CannotBeWater,
    };
    /// What goes wrong after a supposition.
    enum Clash { None, LineOverflows, LineStarves, ShipsTouch, PieceIsCutOff, TooManyShips, NoRoomForShip };

    Rule rule = LineIsFull;
    Marks found = {};
    Bits basis = 0; ///< The cells that it rests on.
    int line = -1;
    int length = 0;
    Clash clash = None;
    Marks chain = {}; ///< A supposition, and all that follows from it up to the clash.
};

/// The easiest next step from marks that are right; nothing if they are complete.
std::optional<Step> nextStep(const Clues &clues, const Marks &marks);
/// All that follows by deductions up to this grade.
Marks deduce(const Clues &clues, Marks marks, Grade grade);

} // namespace battleship::puzzle
