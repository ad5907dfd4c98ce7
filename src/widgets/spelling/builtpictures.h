#pragma once

#include "widgets/hangman/parts.h"

namespace widgets {

// The pictures that a sitting's words build, a piece or two each. Any number picks one.

constexpr int piecesInAPicture = 18;
/// Those from `before` to `built` are being drawn, and the rest are faint outlines.
Parts builtPicture(int picture, int before, int built, double progress);
/// "Each word builds a piece of your ship."
QString captionOfPicture(int picture);

} // namespace widgets
