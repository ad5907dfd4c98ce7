#pragma once

#include "lists/grid.h"

namespace lists {

/// An array of words, pairs or objects; an object from word to clue; or an object with such lists in it.
GridResult readJson(const QString &text);

} // namespace lists
