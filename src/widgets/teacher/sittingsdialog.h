#pragma once

#include "storage/listlibrary.h"

class QWidget;

namespace widgets {

/// One player's sittings on one list, which an adult can strike out and bring back.
void showSittings(storage::ListLibrary &lists, QWidget *parent, const QString &playerId, const QString &listId);

} // namespace widgets
