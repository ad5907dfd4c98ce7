#pragma once

#include "play/puzzle/puzzlecontroller.h"
#include "widgets/controls/fitlabel.h"

#include <QCoreApplication>

namespace widgets {

/// Puts a puzzle and its hints into words.
class PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWording)
    using Worksheet = battleship::puzzle::Worksheet;
    using Step = battleship::puzzle::Step;

public:
    static QString of(battleship::puzzle::Grade grade);
    static QString kindOf(int size, battleship::puzzle::Grade grade);
    static QString rules();
    static QString cell(const Worksheet &sheet, battleship::Cell cell, battleship::puzzle::Bits clashes);
    static QString countOf(const Worksheet &sheet, int line);
    /// The reason, and then what follows from it.
    static Message hint(const Worksheet &sheet, const play::PuzzleController::Hint &hint);
    /// What is amiss, going by the clues; else what to do.
    static Message now(const Worksheet &sheet);

private:
    static QString lineName(int size, int line);
    static QString reasonFor(const Worksheet &sheet, const Step &step);
    static QString clashIn(int size, const Step &step);
};

} // namespace widgets
