#pragma once

#include "battleship/fleet.h"

#include <QStringList>

namespace wordships {

/// What each cell of a word's ship holds: a letter, or several if the word is longer than the largest board.
QStringList tilesOf(const QString &spelling);

/// A ship that has been found, as both sides see it.
struct Sighting {
    battleship::Ship place;
    QStringList tiles; ///< Empty where it is still blank.
    bool runsBackwards = false;
    int hit = 0; ///< The tile that found it.
    bool isTaken = false;

    battleship::Cell cellOf(int tile) const { return place.cell(runsBackwards ? place.length - 1 - tile : tile); }
    /// -1 if it is not one of its cells.
    int tileAt(battleship::Cell cell) const;
    bool hasBlankAt(battleship::Cell cell) const { return tileAt(cell) >= 0 && tiles.at(tileAt(cell)).isEmpty(); }
    int blanks() const { return static_cast<int>(tiles.count(QString())); }
};

/// All that one side knows of the waters that it fires at. The rivals and the enemy grid get nothing else.
struct Chart {
    int size = 0;
    std::vector<int> hiddenLengths = {};
    battleship::CellSet misses = {};
    std::vector<Sighting> found = {};

    /// Every place where one of the hidden ships could lie, since none touches another.
    std::vector<battleship::Ship> hidingPlaces() const;
    /// Their cells. No shot is wasted on any other, which leaves less to luck.
    battleship::CellSet open() const;
    /// The ship that must be spelt before anything else is done; null if there is none.
    const Sighting *toName() const { return found.empty() || found.back().isTaken ? nullptr : &found.back(); }
    int taken() const { return static_cast<int>(found.size()) - (toName() != nullptr ? 1 : 0); }
    int ships() const { return static_cast<int>(found.size() + hiddenLengths.size()); }
    bool isDone() const { return taken() == ships(); }
};

} // namespace wordships
