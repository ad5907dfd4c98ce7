#pragma once

#include "lists/grid.h"

namespace lists {

/// KVTML 1 or 2, the vocabulary format of KHangMan and Parley.
GridResult readKvtml(const QString &text);

} // namespace lists
