#pragma once

#include "validation/lists/reading.h"

namespace validation {

/// Reads KVTML 1 or 2, the vocabulary format of KHangMan and Parley.
core::Result<RawList, ListRefusal> readKvtml(const QString &text);

} // namespace validation
