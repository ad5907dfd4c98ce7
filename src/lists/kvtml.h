#pragma once

#include "lists/reading.h"

namespace lists {

/// Reads KVTML 1 or 2, the vocabulary format of KHangMan and Parley.
core::Result<RawList, ListRefusal> readKvtml(const QString &text);

} // namespace lists
