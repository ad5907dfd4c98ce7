#pragma once

#include "lists/grid.h"

namespace lists {

/// A row of one cell for each line that holds something, with its number, bullet or "#" turned into a mark.
std::vector<Row> readLines(QStringView text, int firstLine);

} // namespace lists
