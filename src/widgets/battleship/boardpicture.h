#pragma once

#include "battleship/observation.h"

#include <QPainter>

namespace widgets {

/// All that is shown of one side's waters. A hidden fleet is simply not in it.
struct BoardPicture {
    battleship::Observation seen{};
    battleship::Fleet fleet = {};
    std::vector<battleship::Cell> lastShots = {};
    std::vector<battleship::Cell> marked = {};
    std::optional<battleship::CellMap> chances = {};
    std::optional<battleship::Cell> best = {};
    /// If not empty, a card with this text lies over the grid.
    QString cover = {};
    /// A ship that is being moved, and whether it may lie there.
    std::optional<battleship::Ship> lifted = {};
    bool isLiftedLegal = true;
};

/// Where the cells lie in a widget.
struct BoardGeometry {
    QPointF origin;
    double cell = 1;
    int size = 1;

    QRectF grid() const { return {origin, QSizeF(size, size) * cell}; }
    QRectF boxOf(battleship::Cell at) const { return {origin + QPointF(at.column, at.row) * cell, QSizeF(cell, cell)}; }
    QRectF boxOf(const battleship::Ship &ship) const { return boxOf(ship.start) | boxOf(ship.end()); }
};

/// What must be painted again to get from one picture to the other; nothing if that is the whole board.
std::optional<QRegion> areaOfChange(const BoardPicture &before, const BoardPicture &after,
                                    const BoardGeometry &geometry);

/// Paints what lies in `area`. The last shots land as `progress` goes from 0 to 1.
void paintBoard(QPainter &painter, const BoardPicture &picture, const BoardGeometry &geometry, const QRegion &area,
                double progress);

} // namespace widgets
