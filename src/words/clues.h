#pragma once

#include "words/alphabet.h"

#include <QRegularExpression>

namespace words {

/// Whether some word of the clue starts with this one.
bool givesAway(const QString &clue, const QString &word, const Alphabet &alphabet);

/// The text with a gap wherever it shows the word, a form of it or a longer word that holds it. Quick, and for any
/// thread.
QString withoutWord(const QString &text, const QString &word, const QString &language,
                    const QString &gapMark = QStringLiteral("___"));

/// Finds the gaps that withoutWord() leaves, and those that a teacher typed.
const QRegularExpression &gapPattern();

/// Whether a built-in list in any language has it, in any letter case.
bool isBuiltInPhrase(QStringView text);
/// Whether each of its words is in a built-in list, in some form and either spelling. Quick too.
bool isKnown(const QString &text, const QString &language);

} // namespace words
