#include "battleship/maps.h"

namespace battleship {

Rules rulesOn(Map map)
{
    const auto on = [](std::vector<int> lengths, Terrain terrain, std::initializer_list<std::string_view> rows) {
        return Rules{
            .size = static_cast<int>(rows.size()), .lengths = std::move(lengths), .land = Land::drawn(terrain, rows)};
    };
    // clang-format off
    switch (map) {
    case Map::Harbour:
        return on({3, 2, 2}, Terrain::Sand, {
            "##....",
            "#.....",
            "......",
            "......",
            ".....#",
            "...###"});
    case Map::GullRock:
        return on({3, 2, 2}, Terrain::Rocks, {
            ".......",
            ".....#.",
            "..##...",
            "..##...",
            ".......",
            "#......",
            "......#"});
    case Map::Sandbanks:
        return on({4, 3, 3, 2}, Terrain::Sand, {
            "........",
            ".###....",
            "........",
            "........",
            "....###.",
            "........",
            "........",
            "##......"});
    case Map::Narrows:
        return on({4, 3, 3, 2}, Terrain::Rocks, {
            "...###...",
            "....##...",
            "....#....",
            ".........",
            ".........",
            ".........",
            "....#....",
            "...##....",
            "...###..."});
    case Map::Cove:
        return on({4, 3, 3, 2}, Terrain::Sand, {
            ".........",
            ".........",
            "...###...",
            "..##.##..",
            "..#...#..",
            "..#......",
            ".........",
            ".........",
            ".......##"});
    case Map::CannonPoint:
        return on({4, 3, 3, 2}, Terrain::Rocks, {
            ".........",
            ".........",
            ".......#.",
            "##.......",
            "####.....",
            "###......",
            "#........",
            "......#..",
            "........."});
    case Map::IceField:
        return on({5, 4, 3, 3, 2}, Terrain::Ice, {
            ".......##.",
            "........#.",
            "..#.......",
            ".##.......",
            "..........",
            "......##..",
            "......#...",
            "..........",
            "...#......",
            "..##.....#"});
    case Map::KrakenDeep:
        return on({5, 4, 3, 3, 2}, Terrain::Kraken, {
            "..........",
            "..........",
            "....#.....",
            "........#.",
            ".....##...",
            ".....##...",
            "...#......",
            ".......#..",
            "..........",
            ".........."});
    }
    // clang-format on
    return {};
}

std::optional<Map> mapOf(const Rules &rules)
{
    for (const Map map : allMaps)
        if (const Rules its = rulesOn(map); its.size == rules.size && its.land == rules.land)
            return map;
    return std::nullopt;
}

} // namespace battleship
