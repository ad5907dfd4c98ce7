#pragma once

#include "play/puzzle/puzzlecontroller.h"
#include "widgets/window/panel.h"
#include <QCoreApplication>

namespace widgets {

Picture calendarPicture(int day);

/// What New game asks before a puzzle, or shows where there is nothing to ask.
class PuzzlePanels {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePanels)
public:
    static void free(Panel &panel, play::PuzzleController &puzzle);
    static void daily(Panel &panel, play::PuzzleController &puzzle);
    static void voyage(Panel &panel, play::Activity &map);
};

} // namespace widgets
