#pragma once

#include "battleship/observation.h"

#include <QPainter>

#include <map>

class QWidget;

namespace widgets {

/// All that is shown of one side's waters. A hidden fleet is simply not in it.
struct BoardPicture {
    battleship::Observation seen{};
    battleship::Fleet fleet = {};
    bool isOwn = false;  ///< Its wrecks are losses, not prizes.
    bool isLive = false; ///< It is the one to fire at.
    std::vector<battleship::Cell> lastShots = {};
    std::vector<battleship::Cell> marked = {};
    std::optional<battleship::CellMap> chances = {};
    bool writesChances = false; ///< In every cell, and not just the one that is aimed at.
    std::vector<battleship::Cell> best = {};
    /// If not empty, a card with this text lies over the grid.
    QString cover = {};
    /// A ship that is being moved, by its place in the fleet, and whether it may lie there.
    std::optional<int> lifted = {};
    bool isLiftedLegal = true;
    battleship::CellSet notes = {};
    battleship::CellSet evidence = {}; ///< What the coach's reason rests on.
};

/// Which of the ships of its length it is drawn as. In a hidden fleet, that goes by the order of sinking.
int variantOfWreck(const BoardPicture &picture, const battleship::Ship &wreck);

/// Where the cells lie in a widget.
struct BoardGeometry {
    QPointF origin;
    double cell = 1;
    int size = 1;
    int labelBand = 0;

    static BoardGeometry fitting(const QWidget &widget, int size);
    QRectF grid() const { return {origin, QSizeF(size, size) * cell}; }
    QRectF boxOf(battleship::Cell at) const { return {origin + QPointF(at.column, at.row) * cell, QSizeF(cell, cell)}; }
    QRectF boxOf(const battleship::Ship &ship) const { return boxOf(ship.start) | boxOf(ship.end()); }
    /// Where the word for a sinking is stamped.
    QRectF stampBoxOf(const battleship::Ship &wreck) const;
};

/// What changes from frame to frame.
struct BoardMoment {
    /// Shots that have not finished landing, by their number: below 0 still in the air, then from 0 to 1.
    std::map<int, double> landing;
    std::optional<battleship::Cell> aimed;
    QString sunkWord;
};

/// What must be painted again to get from one picture to the other; nothing if that is the whole board.
std::optional<QRegion> areaOfChange(const BoardPicture &before, const BoardPicture &after,
                                    const BoardGeometry &geometry);

void paintBoard(QPainter &painter, const BoardPicture &picture, const BoardMoment &moment,
                const BoardGeometry &geometry, const QRegion &area);

} // namespace widgets
