#pragma once

#include "match/hangman/roundrecord.h"
#include "widgets/hangman/drawing.h"

/// The pictures on Hangman's cards.
namespace widgets {

Picture pictureOf(Drawing drawing);
Picture pictureOf(hangman::Mode mode);
Picture pictureOf(hangman::WordLevel level);
Picture pictureOf(hangman::Strength strength);
Picture envelopePicture();

} // namespace widgets
