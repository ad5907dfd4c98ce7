#pragma once

#include "match/hangman/hangmancontroller.h"

class QWidget;

namespace widgets {

/// Which words each player has mastered and which need work, and the current player's banned words.
void showWordProgress(match::HangmanController &controller, storage::PlayerDirectory &players,
                      storage::ListLibrary &lists, QWidget *parent);

} // namespace widgets
