#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

/// Asks a new player's name. If it is closed while nobody is playing, a guest plays.
void showWelcome(storage::PlayerDirectory &players, QWidget *parent);

} // namespace widgets
