#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

/// Switch, add, rename and remove.
void showPlayers(storage::PlayerDirectory &players, QWidget *parent, const std::function<void()> &addPlayer);

} // namespace widgets
