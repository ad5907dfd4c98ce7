#pragma once

#include "grids/grid.h"

namespace grids {

/// Words run across, down or slanting down, and never backwards. Each can be read once, and in no direction does the
/// rest spell anything rude. A word that is part of another is found there.
Grid wordSearch(const words::WordList &list, quint64 seed);

} // namespace grids
