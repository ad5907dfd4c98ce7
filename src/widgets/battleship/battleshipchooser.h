#pragma once

#include "match/appmodel.h"
#include "widgets/window/chooser.h"

namespace widgets {

Chooser *makeBattleshipChooser(match::AppModel &app, QWidget *parent);

} // namespace widgets
