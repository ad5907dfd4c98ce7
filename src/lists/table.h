#pragma once

#include "lists/reading.h"

#include <optional>

namespace lists {

/// Reads text whose lines are rows of cells: CSV, copied cells, and Quizlet and Anki exports.
/// Nothing comes back if the text is not laid out as a table.
std::optional<RawList> readTable(const QString &text);

} // namespace lists
