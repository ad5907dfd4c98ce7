#pragma once

#include <QStringList>

namespace words {

/// Without the stars, bullets and pictures that mark it in a list.
QStringView withoutMarks(QStringView word);
/// All the ways to write an entry rightly, the fullest first. What is in brackets may be left out, and of "schreien,
/// rufen" or "he/she goes" either will do.
QStringList spellingsOf(const QString &word);

} // namespace words
