#include "widgets/battleship/terrain.h"

#include "widgets/battleship/shipart.h"
#include "widgets/look/shapes.h"
#include "widgets/look/theme.h"

namespace widgets {
namespace {

QPointF centreOf(battleship::Cell cell)
{
    return QPointF(cell.column, cell.row) * cellUnits;
}

/// One outline for cells that adjoin.
QPainterPath coastOf(const battleship::CellSet &cells, double rounding)
{
    constexpr double half = 22;
    QPainterPath coast;
    for (const battleship::Cell cell : cells.cells()) {
        const QRectF own(centreOf(cell) - QPointF(half, half), QSizeF(half, half) * 2);
        coast |= shapes::box(own, rounding);
        const auto has = [&](int right, int down) { return cells.contains({cell.column + right, cell.row + down}); };
        for (const auto &[right, down] : {std::pair(1, 0), {0, 1}, {1, 1}})
            if (has(right, 0) && has(0, down) && has(right, down))
                coast |= shapes::box(own.adjusted(0, 0, right * cellUnits, down * cellUnits), rounding);
    }
    return coast.simplified();
}

void drawRock(Pencil &pencil)
{
    const double peak = pencil.between(-7, 5);
    pencil.shape(shapes::polygon({{-23, 20}, {-19, -3}, {peak - 7, -9}, {peak, -22}, {16, -11}, {23, 20}}),
                 crayons().brown, 2.4);
    pencil.stroke(shapes::polyline({{peak, -21}, {peak + 4, -2}, {peak - 3, 10}}), theme().lead, 1.4);
}

void drawGrains(Pencil &pencil)
{
    for (const QPointF grain : {QPointF(-10, 8), QPointF(11, 10), QPointF(-6, -10)})
        pencil.blot(shapes::circle(grain.x() + pencil.between(-3, 3), grain.y(), 1.6), crayons().brown);
    if (pencil.between(0, 1) < 0.5)
        pencil.shape(shapes::star(6, -4, 9), crayons().orange, 1.2);
}

void drawIceberg(Pencil &pencil)
{
    pencil.shape(shapes::polygon({{-16, 14}, {-8, -5}, {-2, 1}, {5, -16}, {16, 14}}), {}, 1.8, theme().ink);
    pencil.hatch(shapes::polygon({{5, -16}, {16, 14}, {4, 14}}), crayons().blue);
}

void drawTentacle(Pencil &pencil)
{
    pencil.shape(shapes::curve({{-11, 20},
                                {0, 4},
                                {-2, -6},
                                {-3, -14},
                                {-14, -12},
                                {-10, -26},
                                {4, -21},
                                {17, -12},
                                {9, 8},
                                {7, 14},
                                {9, 20},
                                {0, 20},
                                {-11, 20}}),
                 crayons().purple, 2.2);
    for (const QPointF sucker : {QPointF(2, 12), QPointF(5, 1), QPointF(4, -10)})
        pencil.shape(shapes::circle(sucker.x(), sucker.y(), 2.2), {}, 0.9);
    pencil.stroke(shapes::waves(-18, 18, 22, 12), theme().ink, 1.8);
}

/// Around the middle of four cells.
void drawKrakensHead(Pencil &pencil)
{
    pencil.shape(shapes::mirrored({{0, -45}, {44, -45}, {44, 8}, {44, 26}, {45, 42}, {20, 46}, {0, 45}}),
                 crayons().purple, 2.6);
    for (const double side : {-1.0, 1.0}) {
        pencil.shape(shapes::oval(side * 17, -2, 11, 13), {}, 2);
        pencil.blot(shapes::circle(side * 15, 1, 5), theme().lead);
    }
    pencil.stroke(shapes::curve({{-11, 24}, {0, 33}, {12, 22}}), theme().lead, 2.4);
}

/// Gives the cells that are left for its arms.
battleship::CellSet drawKrakensHeads(Pencil &pencil, battleship::CellSet cells)
{
    for (const battleship::Cell corner : cells.cells()) {
        battleship::CellSet head;
        for (int part = 0; part < 4; ++part)
            head.insert({corner.column + part % 2, corner.row + part / 2});
        if (!cells.includes(head))
            continue;
        pencil.at(centreOf(corner) + QPointF(cellUnits, cellUnits) / 2, 1, 0, [&] { drawKrakensHead(pencil); });
        cells = cells - head;
    }
    return cells;
}

} // namespace

void drawLand(Pencil &pencil, const battleship::Land &land)
{
    const auto inEach = [&](const battleship::CellSet &cells, void (*draw)(Pencil &)) {
        for (const battleship::Cell cell : cells.cells())
            pencil.at(centreOf(cell), 1, pencil.between(-5, 5), [&] { draw(pencil); });
    };
    switch (land.terrain) {
    case battleship::Terrain::Rocks: return inEach(land.cells, drawRock);
    case battleship::Terrain::Sand:
        pencil.shape(coastOf(land.cells, 18), crayons().yellow, 2.2);
        return inEach(land.cells, drawGrains);
    case battleship::Terrain::Ice:
        pencil.shape(coastOf(land.cells, 8), {}, 2.4, theme().ink);
        return inEach(land.cells, drawIceberg);
    case battleship::Terrain::Kraken: return inEach(drawKrakensHeads(pencil, land.cells), drawTentacle);
    }
}

} // namespace widgets
