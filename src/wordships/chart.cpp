#include "wordships/chart.h"

#include "spelling/marking.h"

namespace wordships {

QStringList tilesOf(const QString &spelling)
{
    const spelling::MarkedWord letters = spelling::unmarked(spelling);
    const qsizetype count = std::min<qsizetype>(std::ssize(letters), battleship::maxBoardSize);
    QStringList tiles(count);
    for (qsizetype at = 0; at < std::ssize(letters); ++at)
        tiles[at * count / std::ssize(letters)] += letters[at].text;
    return tiles;
}

int Sighting::tileAt(battleship::Cell cell) const
{
    for (int tile = 0; tile < place.length; ++tile)
        if (cellOf(tile) == cell)
            return tile;
    return -1;
}

std::vector<battleship::Ship> Chart::hidingPlaces() const
{
    battleship::CellSet free = battleship::CellSet::board(size) - misses;
    for (const Sighting &ship : found)
        free = free - ship.place.surroundings(size);
    std::vector<battleship::Ship> places;
    for (const battleship::Cell start : free.cells())
        for (const int length : hiddenLengths)
            for (const bool isVertical : {false, true})
                if (const battleship::Ship ship{start, length, isVertical};
                    ship.isOn(size) && free.includes(ship.cells()))
                    places.push_back(ship);
    return places;
}

battleship::CellSet Chart::open() const
{
    battleship::CellSet cells;
    for (const battleship::Ship &place : hidingPlaces())
        cells |= place.cells();
    return cells;
}

} // namespace wordships
