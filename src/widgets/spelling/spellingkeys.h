#pragma once

#include "spelling/sitting.h"
#include "widgets/hangman/letterkeys.h"

namespace widgets {

/// What the last two keys give.
inline const QString shiftKey = QStringLiteral("\x0e");
inline const QString rubOutKey = QStringLiteral("\b");

/// The keys for writing the sitting's current word. A beginner gets fewer, except in a test.
std::vector<LetterKeys::Key> spellingKeys(const spelling::Sitting &sitting, bool isBeginner, bool isShifted);

} // namespace widgets
