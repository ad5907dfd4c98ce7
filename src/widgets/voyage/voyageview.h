#pragma once

#include "play/battleship/voyagecontroller.h"
#include "widgets/window/activityview.h"

namespace widgets {

ActivityView *makeVoyageView(play::VoyageController &voyage, QWidget *parent);

} // namespace widgets
