#pragma once

#include "storage/playerdirectory.h"

#include <functional>

class QWidget;

namespace widgets {

/// The one way to play under a name. Acts at once, unless that pupil's class signs in.
void whenSignedIn(const storage::PlayerDirectory &players, const QString &playerId, QWidget *parent,
                  const std::function<void()> &act);

} // namespace widgets
