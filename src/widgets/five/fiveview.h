#pragma once

#include "play/five/fivecontroller.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/window/activityview.h"

namespace widgets {

ActivityView *makeFiveView(play::FiveController &five, const DrawingChoice &drawing, QWidget *parent);

} // namespace widgets
