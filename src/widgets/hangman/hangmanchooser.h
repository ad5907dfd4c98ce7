#pragma once

#include "play/appmodel.h"
#include "widgets/window/chooser.h"

namespace widgets {

Chooser *makeHangmanChooser(play::AppModel &app, QWidget *parent);

} // namespace widgets
