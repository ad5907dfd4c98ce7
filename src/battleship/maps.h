#pragma once

#include "battleship/rules.h"

#include <optional>

namespace battleship {

/// The seas of the voyage, on which any game can be played.
enum class Map : std::uint8_t { Harbour, GullRock, Sandbanks, Narrows, Cove, CannonPoint, IceField, KrakenDeep };

inline constexpr std::array<Map, 8> allMaps{Map::Harbour, Map::GullRock,    Map::Sandbanks, Map::Narrows,
                                            Map::Cove,    Map::CannonPoint, Map::IceField,  Map::KrakenDeep};

/// Its size and land, with a fleet that suits them.
Rules rulesOn(Map map);
std::optional<Map> mapOf(const Rules &rules);

} // namespace battleship
