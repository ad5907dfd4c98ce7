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
        return curve({{-21, 6}, {0, 8}, {22, 4}, {19, 17}, {11, 19}, {0, 20}, {-13, 19}, {-20, 15}, {-21, 6}});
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

/// From the side, as a boat from above is only an oval.
void drawBoat(Pencil &pencil, const ShipLook &look)
{
    if (look.variant % 2 == 0) {
        pencil.shape(curve({{-2, -21}, {-8, -6}, {-18, 2}, {-10, 3}, {-2, 3}, {-2, -9}, {-2, -21}}), {}, 1.6);
        pencil.shape(curve({{2, -18}, {14, -10}, {17, 1}, {10, 2}, {2, 2}, {4, -8}, {2, -18}}),
                     look.paint(crayons().red), 1.6);
        pencil.line({0, 7}, {0, -23}, theme().lead, 1.8);
    } else {
        pencil.shape(box(-12, -16, 7, 14, 1), look.paint(crayons().red), 1.5);
        pencil.shape(box(-15, -6, 25, 12, 2), {}, 1.6);
        for (const double x : {-8.0, 3.0})
            pencil.shape(circle(x, 0, 2.8), look.paint(crayons().blue), 1.2);
        for (const double puff : {1.0, 2.0})
            pencil.shape(oval(-10 + 9 * puff, -18 - puff, 2.5 + puff, 1.8 + puff / 2), {}, 1.1, theme().muted);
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
    for (int corner = 0; corner < qRound(half / 5); ++corner) {
        const double x = 6 - half + corner * 10 + pencil.between(-2, 2);
        const double side = corner % 2 == 0 ? 1 : -1;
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
