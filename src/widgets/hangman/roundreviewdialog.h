#pragma once

#include "match/hangman/hangmancontroller.h"

class QWidget;

namespace widgets {

void showRoundReview(match::HangmanController &controller, QWidget *parent);

} // namespace widgets
