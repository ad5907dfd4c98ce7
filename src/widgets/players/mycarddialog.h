#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

/// The current player's face, and whether they are a beginner.
void showMyCard(storage::PlayerDirectory &players, QWidget *parent);

} // namespace widgets
