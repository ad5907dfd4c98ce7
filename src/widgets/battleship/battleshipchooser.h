#pragma once

#include "match/battleship/battleshipcontroller.h"
#include "widgets/window/chooser.h"

namespace widgets {

Chooser *makeBattleshipChooser(match::BattleshipController &controller, storage::PlayerDirectory &players,
                               QWidget *parent);

} // namespace widgets
