#pragma once

#include "play/puzzle/puzzlecontroller.h"
#include "widgets/window/activityview.h"

namespace widgets {

ActivityView *makePuzzleView(play::PuzzleController &puzzle, QWidget *parent);

} // namespace widgets
