#pragma once

#include "hangman/spelling/sitting.h"
#include "match/hangman/roundrecord.h"
#include "widgets/hangman/drawing.h"

/// The pictures on Hangman's cards.
namespace widgets {

Picture pictureOf(Drawing drawing);
Picture pictureOf(hangman::Mode mode);
Picture pictureOf(hangman::WordLevel level);
Picture pictureOf(hangman::Strength strength);
Picture pictureOf(hangman::Way way);
Picture spellingPicture();
Picture envelopePicture();

} // namespace widgets
