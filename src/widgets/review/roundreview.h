#pragma once

#include "play/hangman/hangmancontroller.h"
#include "widgets/window/leaf.h"

namespace widgets {

Leaf *makeRoundReview(play::HangmanController &controller, QWidget *parent);

} // namespace widgets
