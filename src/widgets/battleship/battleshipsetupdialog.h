#pragma once

#include "match/battleship/battleshipcontroller.h"

class QWidget;

namespace widgets {

/// Hands on a setup whose fleet can be placed. With the opponent Remote, only the rules are asked for.
void askForBattleshipSetup(const match::BattleshipController &controller, storage::PlayerDirectory &players,
                           QWidget *parent, const match::BattleshipSetup &initial,
                           const std::function<void(const match::BattleshipSetup &)> &chosen);

} // namespace widgets
