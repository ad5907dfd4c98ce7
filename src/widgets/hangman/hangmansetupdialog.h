#pragma once

#include "match/hangman/hangmancontroller.h"

class QWidget;

namespace widgets {

/// For a network game it offers only what two computers can play.
void askForHangmanSetup(const match::HangmanController &controller, const storage::ListLibrary &lists,
                        storage::PlayerDirectory &players, QWidget *parent, const match::HangmanSetup &initial,
                        bool isRemote, const std::function<void(const match::HangmanSetup &)> &chosen);

} // namespace widgets
