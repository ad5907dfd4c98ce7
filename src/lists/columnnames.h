#pragma once

#include <QString>

namespace lists {

enum class ColumnRole { Unknown, Word, Clue, Other, Language };

/// What a column with this heading holds, in the languages that spreadsheets of words usually come in.
ColumnRole roleOfHeading(const QString &heading);

/// Whether a line reads like the title of a list, such as "Spelling, week 12".
bool soundsLikeTitle(const QString &line);

} // namespace lists
