#pragma once

#include "storage/playerdirectory.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// Previews a class register, and adds its pupils as players.
void showRegister(storage::PlayerDirectory &players, QWidget *parent, const ListSource &source,
                  const std::function<void()> &enrolled);

} // namespace widgets
