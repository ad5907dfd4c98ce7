#pragma once

#include "words/dialect.h"

namespace words {

/// The list of a language's words that were chosen for the levels, each with a category. In English the dictionary
/// has many more, and in the other languages it has just these.
QString chosenWordsOf(const QString &language);

/// A built-in list as it is dealt from, or null. In the English dictionary the chosen words alone are Medium and Hard.
SharedList loadForPlay(const QString &id, Dialect dialect);

/// A built-in list on one subject.
bool isTheme(const QString &id);

} // namespace words
