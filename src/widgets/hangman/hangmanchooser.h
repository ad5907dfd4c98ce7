#pragma once

#include "match/appmodel.h"
#include "widgets/window/chooser.h"

namespace widgets {

Chooser *makeHangmanChooser(match::AppModel &app, QWidget *parent);

} // namespace widgets
