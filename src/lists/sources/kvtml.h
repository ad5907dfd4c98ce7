#pragma once

#include "lists/page.h"

namespace lists {

/// KVTML 1 or 2, the vocabulary format of KHangMan and Parley.
PageResult readKvtml(const QString &text);

} // namespace lists
