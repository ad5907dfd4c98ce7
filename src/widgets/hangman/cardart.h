#pragma once

#include "play/hangman/roundrecord.h"
#include "spelling/sitting.h"
#include "widgets/hangman/drawing.h"

/// The pictures on Hangman's cards.
namespace widgets {

Picture pictureOf(Drawing drawing);
Picture pictureOf(hangman::Mode mode);
Picture pictureOf(words::WordLevel level);
Picture pictureOf(hangman::Strength strength);
Picture pictureOf(spelling::Way way);
Picture spellingPicture();
Picture fivePicture();
Picture themePicture(const QString &listId);
Picture envelopePicture();

} // namespace widgets
