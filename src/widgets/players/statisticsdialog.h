#pragma once

#include "core/gamekind.h"
#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

void showStatistics(storage::PlayerDirectory &players, QWidget *parent, core::GameKind game);

} // namespace widgets
