#pragma once

#include "storage/playerdirectory.h"
#include "widgets/hangman/drawingchoice.h"

class QWidget;

namespace widgets {

/// The current player's face, age, paper and Hangman picture.
void showMyCard(storage::PlayerDirectory &players, const DrawingChoice &drawing, QWidget *parent);

} // namespace widgets
