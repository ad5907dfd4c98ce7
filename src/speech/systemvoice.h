#pragma once

#include <QLocale>

namespace speech {

// The voices that the computer has of its own.

/// Whether they are better than the built-in ones, as they are on Windows.
bool prefersSystemVoice();
/// Picks one for what is said next, from the same country if it can. False if none speaks the language.
bool chooseSystemVoice(const QLocale &locale);
/// It returns at once.
void sayWithSystemVoice(const QString &text, bool isSlow);
bool isSystemVoiceSpeaking();
void stopSystemVoice();

} // namespace speech
