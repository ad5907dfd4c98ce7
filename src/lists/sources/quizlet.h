#pragma once

#include "lists/grid.h"

/// Quizlet quotes nothing, and lets its user choose what stands between a term and its definition and between cards.
namespace lists {

/// Cards with something other than a line break between them; nothing if the text is not that.
std::optional<Grid> readRunOfCards(QStringView text, int firstLine);
/// Gives the later lines of a definition back to its card.
void joinBrokenDefinitions(Grid &grid, QChar separator);

} // namespace lists
