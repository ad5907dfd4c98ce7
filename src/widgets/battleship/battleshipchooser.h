#pragma once

#include "play/appmodel.h"
#include "widgets/window/chooser.h"

namespace widgets {

Chooser *makeBattleshipChooser(play::AppModel &app, QWidget *parent);

} // namespace widgets
