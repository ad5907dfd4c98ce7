#include "widgets/battleship/shipart.h"

#include "widgets/battleship/hauntedships.h"

namespace widgets {

using namespace shapes;

namespace {

/// The same on both sides of the keel, from the stern to the bow.
QPainterPath aroundKeel(const QPolygonF &portSide)
{
    const QTransform swap(0, 1, 1, 0, 0, 0);
    return swap.map(mirrored(swap.map(portSide)));
}

QPainterPath hullOf(int length)
{
    const double half = length * cellUnits / 2;
    if (length == 1)
        return aroundKeel({{-19, 0}, {-20, -13}, {-8, -14}, {12, -15}, {23, 0}});
    if (length >= 5)
        return polygon({{6 - half, -15},
                        {38 - half, -15},
                        {52 - half, -22},
                        {half - 62, -22},
                        {half - 42, -14},
                        {half - 5, -10},
                        {half - 5, 10},
                        {half - 42, 15},
                        {half - 70, 21},
                        {30 - half, 21},
                        {6 - half, 15}});
    return aroundKeel({{7 - half, 0},
                       {6 - half, -17},
                       {26 - half, -18},
                       {-8, -21},
                       {half - 44, -17},
                       {half - 16, -12},
                       {half - 3, 0}});
}

void drawTurret(Pencil &pencil, const ShipLook &look, double x, double facing)
{
    for (const double y : {-3.5, 3.5})
        pencil.line({x, y}, {x + 22 * facing, y}, theme().lead, 2.6);
    pencil.shape(circle(x, 0, 9), look.paint(look.variant % 2 == 0 ? crayons().yellow : crayons().orange), 1.8);
}

void drawCabin(Pencil &pencil, const ShipLook &look, double left, int funnels)
{
    pencil.shape(box(left, -10, 7 + 17 * funnels, 20, 5), {}, 1.7);
    for (int funnel = 0; funnel < funnels; ++funnel)
        pencil.shape(circle(left + 12 + 17 * funnel, 0, 5), look.paint(crayons().red), 1.5);
}

void drawFlightDeck(Pencil &pencil, const ShipLook &look)
{
    const double half = look.length * cellUnits / 2;
    const QPainterPath plane = QTransform().rotate(90).map(
        mirrored({{0, -14}, {3, -10}, {3, -4}, {9, 0}, {13, 5}, {8, 4}, {3, 4}, {3, 9}, {7, 13}, {3, 12}, {0, 11}}));
    for (int dash = 0; dash < look.length * 2 - 1; ++dash)
        pencil.line({14 - half + dash * 25, 2}, {26 - half + dash * 25, 2},
                    theme().isDark() ? theme().lead : theme().card, 3);
    pencil.shape(box(2, -22, 42, 12), crayons().grey, 1.6);
    if (look.length > 5)
        pencil.shape(circle(-34, -12, 8), look.paint(crayons().red), 1.6);
    for (int parked = 0; parked < look.length - 3; ++parked)
        pencil.at({52 - half + parked * 44, 5}, 1, -25, [&] { pencil.shape(plane, {}, 1.5); });
    pencil.at({half - 50, 1}, 1, 0, [&] { pencil.shape(plane, look.paint(crayons().yellow), 1.5); });
}

void drawBoat(Pencil &pencil, const ShipLook &look)
{
    if (look.variant % 2 == 0) {
        for (const double side : {-1.0, 1.0}) {
            pencil.line({3, side * 5}, {-9, side * 21}, theme().lead, 2);
            pencil.blot(oval(-10, side * 21, 4, 3), look.paint(crayons().brown));
        }
        pencil.shape(box(-3, -11, 8, 22), look.paint(crayons().brown), 1.4);
    } else {
        pencil.shape(curve({{9, 0}, {-2, -30}, {-17, -15}, {-8, -8}, {9, 0}}), {}, 1.7);
        pencil.shape(circle(9, 0, 3.5), look.paint(crayons().red), 1.4);
    }
}

void drawDeck(Pencil &pencil, const ShipLook &look)
{
    const bool isOdd = look.variant % 2 == 1;
    if (look.length == 1) {
        drawBoat(pencil, look);
    } else if (look.length == 2) {
        drawCabin(pencil, look, isOdd ? -6 : -33, 1);
        drawTurret(pencil, look, isOdd ? -21 : 12, isOdd ? -1 : 1);
    } else if (look.length == 3 && isOdd) {
        pencil.shape(circle(-48, 0, 12), {}, 1.6);
        pencil.stroke(polyline({{-52, -6}, {-52, 6}, {-52, 0}, {-44, 0}, {-44, -6}, {-44, 6}}),
                      look.paint(crayons().red), 2);
        drawCabin(pencil, look, -27, 2);
        drawTurret(pencil, look, 32, 1);
    } else if (look.length == 3) {
        drawCabin(pencil, look, -22, 2);
        drawTurret(pencil, look, 34, 1);
        drawTurret(pencil, look, -39, -1);
    } else if (look.length == 4) {
        drawCabin(pencil, look, -48, 3);
        for (const double x : {26.0, 60.0, -64.0})
            drawTurret(pencil, look, x, x > 0 ? 1 : -1);
    } else {
        drawFlightDeck(pencil, look);
    }
}

void drawWholeShip(Pencil &pencil, const ShipLook &look)
{
    if (theme().isHaunted) {
        drawHauntedShip(pencil, look, hullOf(std::min(look.length, 4)));
        return;
    }
    const std::array paints{crayons().blue, crayons().green, crayons().yellow, crayons().purple};
    const QColor paint = paints.at((look.variant + (look.length == 2 ? 2 : 0)) % paints.size());
    const QPainterPath hull = hullOf(look.length);
    if (!theme().isDark())
        pencil.withOpacity(0.5, [&] { pencil.hatch(hull.translated(2, 4), crayons().grey); });
    pencil.shape(hull, look.paint(paint), 2.6, look.state == ShipLook::State::Afloat ? theme().ink : theme().lead);
    drawDeck(pencil, look);
}

/// Scribbled out, as the winner does.
void strikeOut(Pencil &pencil, double half)
{
    QPolygonF zigzag;
    for (double x = 6 - half; x < half - 6; x += pencil.between(8, 12)) {
        const double side = zigzag.size() % 2 == 0 ? 1 : -1;
        zigzag << QPointF(x - side * 4, side * pencil.between(13, 19));
    }
    for (qsizetype corner = 1; corner < zigzag.size(); ++corner)
        pencil.line(zigzag[corner - 1], zigzag[corner], theme().accent, 2.4);
}

/// Half under water, with bubbles rising.
void swamp(Pencil &pencil, double half)
{
    QPainterPath sea = waves(2 - half, half - 2, -1, 17);
    sea.lineTo(half - 2, 23);
    sea.lineTo(2 - half, 23);
    pencil.blot(sea, faded(theme().water, 0.8));
    pencil.stroke(waves(2 - half, half - 2, -1, 17), theme().ink, 2.6);
    pencil.stroke(waves(10 - half, half - 10, 12, 17), crayons().blue, 2.2);
    for (int bubble = 0; bubble < qRound(half / 20); ++bubble)
        pencil.shape(circle(18 - half + bubble * 40 + pencil.between(-5, 5), pencil.between(-21, -15), 3.5), {}, 1.4,
                     theme().ink);
}

} // namespace

void drawShip(Pencil &pencil, const ShipLook &look)
{
    const double half = look.length * cellUnits / 2;
    const double list = look.state == ShipLook::State::Afloat
                            ? 0
                            : (look.state == ShipLook::State::OwnWreck ? -14.0 : 9.0) / look.length;
    pencil.at({}, 1, list, [&] { drawWholeShip(pencil, look); });
    if (look.state == ShipLook::State::EnemyWreck)
        strikeOut(pencil, half);
    else if (look.state == ShipLook::State::OwnWreck)
        swamp(pencil, half);
}

} // namespace widgets
