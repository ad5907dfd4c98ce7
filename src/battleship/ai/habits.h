#pragma once

#include "battleship/ai/field.h"

namespace battleship {

/// How many past fleets the Admiral considers.
constexpr int rememberedFleets = 24;

/// What a player's past fleets on this size of board, oldest first, say about the next one. A habit is believed only
/// if it predicts each fleet from the others clearly better than chance, so a player without one loses the Admiral
/// nothing.
Habits learnHabits(const Rules &rules, std::vector<Fleet> past);

/// Each cell's chance of a ship on an empty board, as the Admiral reckons it with these habits.
CellMap expectedPlaces(const Rules &rules, const Habits &habits);

} // namespace battleship
