#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Hosts at once, and shows the invitation until the game begins. Cancelling stops the hosting.
void showHosting(match::Playroom &room, QWidget *parent, storage::GameKind game);

} // namespace widgets
