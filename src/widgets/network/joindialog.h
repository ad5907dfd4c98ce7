#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Asks for an invitation, and shows the host's rules before the game begins.
void showJoining(match::Playroom &room, QWidget *parent);

} // namespace widgets
