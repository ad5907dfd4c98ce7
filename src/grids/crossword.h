#pragma once

#include "grids/grid.h"

namespace grids {

/// One connected grid, in which every run of letters is a word of the list.
Grid crossword(const words::WordList &list, quint64 seed);

} // namespace grids
