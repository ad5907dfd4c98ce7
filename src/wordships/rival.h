#pragma once

#include "battleship/ai/player.h"
#include "core/random.h"
#include "wordships/game.h"

namespace wordships {

/// The computer's move, from its chart and the spellings that anyone could know are in play. The levels differ in how
/// much of a word they must see before they name it.
Move rivalMove(battleship::Level level, const Chart &chart, const QStringList &vocabulary, core::Random random);

} // namespace wordships
