#pragma once

#include "core/gamekind.h"
#include "storage/playerdirectory.h"
#include "widgets/teacher/guard.h"

class QWidget;

namespace widgets {

void showStatistics(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
                    core::GameKind game);

} // namespace widgets
