#pragma once

#include "battleship/cell.h"

#include <initializer_list>
#include <string_view>

namespace battleship {

enum class Terrain : std::uint8_t { Rocks, Sand, Ice, Kraken };

constexpr const char *nameOf(Terrain value)
{
    switch (value) {
    case Terrain::Rocks: return "rocks";
    case Terrain::Sand: return "sand";
    case Terrain::Ice: return "ice";
    case Terrain::Kraken: return "kraken";
    }
    return nullptr;
}

/// The cells where no ship can lie, which are the same on both grids. Only its drawing depends on the terrain.
struct Land {
    CellSet cells = {};
    Terrain terrain = Terrain::Rocks;

    /// With a # for each cell.
    static Land drawn(Terrain terrain, std::initializer_list<std::string_view> rows)
    {
        Land land{{}, terrain};
        for (int row = 0; const std::string_view marks : rows) {
            for (std::size_t column = marks.find('#'); column != std::string_view::npos;
                 column = marks.find('#', column + 1))
                land.cells.insert({static_cast<int>(column), row});
            ++row;
        }
        return land;
    }

    bool operator==(const Land &) const = default;
};

} // namespace battleship
