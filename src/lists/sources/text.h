#pragma once

#include "lists/grid.h"

namespace lists {

/// Text with LF line ends: delimited, typed, or exported from flash cards.
GridResult readText(const QString &text, const Choices &choices);

} // namespace lists
