#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Which words each player has mastered and which need work, and the current player's banned words.
void showWordProgress(match::Playroom &room, QWidget *parent);

} // namespace widgets
