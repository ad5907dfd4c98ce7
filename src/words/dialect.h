#pragma once

#include "words/wordlist.h"

#include <QLocale>

namespace words {

enum class Dialect { American, British };

/// The setting: "british", "american", or nothing to follow the system.
inline const QString dialectKey = QStringLiteral("view/spelling");
Dialect dialectIn(const QString &setting);
/// American in the United States and where its spelling is taught, and for a system with no locale.
Dialect dialectOf(const QLocale &locale);
/// The text with each whole word spelt that way, keeping a first capital.
QString respell(const QString &text, Dialect dialect);
/// A built-in English list, with its words and clues spelt that way.
WordList respell(WordList list, Dialect dialect);

} // namespace words
