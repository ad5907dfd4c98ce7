#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

/// Asks a new player's name and Hangman picture. If it is closed while nobody is playing, a guest plays.
void showWelcome(storage::PlayerDirectory &players, storage::Settings &settings, QWidget *parent,
                 const std::function<void()> &seated);

} // namespace widgets
