#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Switch, add, rename and remove.
void showPlayers(match::Playroom &room, QWidget *parent);

} // namespace widgets
