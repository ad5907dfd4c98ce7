#pragma once

#include "widgets/look/sketch.h"

#include <QIcon>

/// Small pictures for buttons and keys.
namespace widgets {

/// It follows the theme.
QIcon iconOf(const Picture &picture);

Picture starPicture(bool isEarned, int variant = 0);
Picture crossPicture();
Picture speakerPicture();
Picture eyePicture();
Picture coverPicture();
Picture bulbPicture();
/// Turned clockwise from pointing right.
Picture arrowPicture(int degrees);
Picture rubberPicture();
Picture pencilPicture();
Picture tilesPicture();

} // namespace widgets
