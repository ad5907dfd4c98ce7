#pragma once

#include "play/hangman/hangmancontroller.h"

class QWidget;

namespace widgets {

void showRoundReview(play::HangmanController &controller, QWidget *parent);

} // namespace widgets
