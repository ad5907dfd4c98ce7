#pragma once

#include "classroom/player.h"
#include "widgets/look/sketch.h"

namespace widgets {

constexpr int faceCount = 12;

/// The one that they chose, or until then one that follows from their id.
int faceOf(const classroom::Player &player);
QString faceName(int face);
Picture facePicture(int face);

} // namespace widgets
