#include "wordships/rival.h"

namespace wordships {
namespace {

using battleship::Cell;
using battleship::Level;

/// The share of a word's tiles that must be uncovered, from the Cadet up.
constexpr std::array shareNeeded{1.0, 0.38, 0.22, 0.0};

/// The cell that the most places for a hidden ship pass through.
Cell likeliestCell(const Chart &chart, core::Random &random)
{
    battleship::CellMap places{};
    for (const battleship::Ship &ship : chart.hidingPlaces())
        for (int tile = 0; tile < ship.length; ++tile)
            places.at(ship.cell(tile).index()) += 1;
    std::vector<Cell> cells = chart.open().cells();
    random.shuffle(cells);
    return std::ranges::max(cells, {}, [&](Cell cell) { return places.at(cell.index()); });
}

QStringList wordsThatFit(const Sighting &ship, const QStringList &vocabulary)
{
    const QString known = ship.tiles.at(ship.hit);
    QStringList fitting;
    for (const QString &word : vocabulary)
        if (word.size() >= ship.tiles.size() && word.contains(known)
            && std::ranges::equal(ship.tiles, tilesOf(word), [](const QString &shown, const QString &tile) {
                   return shown.isEmpty() || shown == tile;
               }))
            fitting << word;
    return fitting;
}

} // namespace

Move rivalMove(Level level, const Chart &chart, const QStringList &vocabulary, core::Random random)
{
    const Sighting *ship = chart.toName();
    if (ship == nullptr)
        return {level == Level::Admiral ? likeliestCell(chart, random) : random.pick(chart.open().cells())};
    if (ship->blanks() == 0)
        return {{}, ship->tiles.join(QString())};
    if (ship->place.length - ship->blanks() >= shareNeeded.at(static_cast<int>(level)) * ship->place.length)
        if (const QStringList fitting = wordsThatFit(*ship, vocabulary); !fitting.isEmpty())
            return {{}, fitting[static_cast<qsizetype>(random.below(fitting.size()))]};
    std::vector<Cell> blanks;
    for (int tile = 0; tile < ship->place.length; ++tile)
        if (ship->tiles[tile].isEmpty())
            blanks.push_back(ship->cellOf(tile));
    return {random.pick(blanks)};
}

} // namespace wordships
