#pragma once

#include "lists/grid.h"

namespace lists {

/// The row that names the columns with words that we know, such as "Word" and "Clue".
std::optional<std::size_t> findHeader(const std::vector<Row> &rows);

} // namespace lists
