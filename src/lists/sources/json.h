#pragma once

#include "lists/page.h"

namespace lists {

/// An array of words, pairs or objects; an object from word to clue; or an object with such lists in it.
PageResult readJson(const QString &text);

} // namespace lists
