#pragma once

#include "match/hangman/hangmancontroller.h"

namespace widgets {

/// Sets the icon, fonts, theme and language; call it before the window is made. A language that is given is not stored.
void prepareApplication(const storage::Settings &settings, match::HangmanController &hangman, const QString &language);

} // namespace widgets
