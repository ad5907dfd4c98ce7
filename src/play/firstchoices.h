#pragma once

#include "battleship/ai/player.h"
#include "classroom/player.h"

namespace play {

// What a player gets until they choose something else.

battleship::Level firstRivalOf(const classroom::Player &player);
battleship::Rules firstRulesOf(const classroom::Player &player);

} // namespace play
