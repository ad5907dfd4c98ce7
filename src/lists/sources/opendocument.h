#pragma once

#include "lists/choices.h"
#include "lists/page.h"
#include "lists/sources/package.h"

namespace lists {

/// A text or a spreadsheet.
PageResult readOpenDocument(Package &package, const Choices &choices);

} // namespace lists
