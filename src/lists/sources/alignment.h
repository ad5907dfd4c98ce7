#pragma once

#include "lists/grid.h"

/// Tables that have lost their separators, as they do when copied from a PDF or a web page.
namespace lists {

/// Cuts every line at the separator, which may be one of the named ones.
void splitLinesAt(Grid &grid, const QString &separator);
/// Finds columns made by spaces, slashes or line breaks. False, with nothing changed, if there are none.
bool recoverColumns(Grid &grid);

} // namespace lists
