#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Asks a new player's name. If it is closed while nobody is playing, a guest plays.
void showWelcome(match::Playroom &room, QWidget *parent);

} // namespace widgets
