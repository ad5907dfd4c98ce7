#pragma once

#include "battleship/observation.h"

#include <atomic>

namespace battleship {

/// Each unshot cell's chance of holding a ship, if every layout that fits is equally likely. The layouts are counted
/// where they are few, and otherwise sampled with about `effort` berths looked at. Once `cancelled` is set it
/// returns soon, with rough chances.
CellMap shipChances(const Observation &seen, const std::atomic_bool &cancelled = false, int effort = 30'000'000);

/// How many layouts fit, equal ships being interchangeable; nothing if there are too many to count.
std::optional<double> countLayouts(const Observation &seen);

/// True only if a bounded search proves that no layout fits.
bool isContradictory(const Observation &seen);

} // namespace battleship
