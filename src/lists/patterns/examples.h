#pragma once

#include "lists/patterns/items.h"

namespace lists {

/// The items by the simplest pattern that explains the examples, or else the example that is not on the page.
core::Result<Items, Example> itemsLike(const Page &page, const Rows &lines, Choices choices);

} // namespace lists
