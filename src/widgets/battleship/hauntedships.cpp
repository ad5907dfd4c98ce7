#include "widgets/battleship/hauntedships.h"

#include "widgets/look/spooks.h"

namespace widgets {

using namespace shapes;

namespace {

void drawCoffin(Pencil &pencil, const ShipLook &look)
{
    pencil.shape(polygon({{-44, -10}, {20, -20}, {45, -12}, {45, 12}, {20, 20}, {-44, 10}}),
                 look.paint(look.variant % 2 == 0 ? crayons().brown : crayons().purple), 2.6);
    pencil.line({-22, 0}, {32, 0}, look.paint(crayons().yellow), 4);
    pencil.line({17, -10}, {17, 10}, look.paint(crayons().yellow), 4);
}

void drawFishBones(Pencil &pencil, const ShipLook &look)
{
    const QColor bone = look.paint(look.variant % 2 == 0 ? theme().lead : crayons().green);
    pencil.line({-52, 0}, {36, 0}, bone, 5);
    for (const double x : {-34.0, -16.0, 2.0, 20.0}) {
        const double reach = 20 - std::abs(x - 8) * 0.18;
        pencil.stroke(curve({{x - 9, -reach}, {x + 10, 0}, {x - 9, reach}}), bone, 4);
    }
    pencil.shape(polygon({{-50, 0}, {-71, -18}, {-64, 0}, {-71, 18}}), bone, 2.2, bone);
    pencil.shape(curve({{34, -20}, {64, -20}, {72, 0}, {64, 20}, {34, 20}, {42, 0}, {34, -20}}), bone, 2.4, bone);
    pencil.shape(circle(51, -5, 5.5), look.paint(crayons().red), 1.6, theme().paper);
    pencil.stroke(polyline({{48, 8}, {53, 12}, {57, 6}, {62, 10}, {68, 4}}), theme().paper, 2);
}

void drawGalleon(Pencil &pencil, const ShipLook &look, const QPainterPath &hull)
{
    pencil.shape(hull, look.paint(look.variant % 2 == 0 ? crayons().blue : crayons().green), 2.6,
                 look.paint(crayons().blue));
    pencil.line({-88, 0}, {98, 0}, look.paint(crayons().brown), 2.4);
    for (const double x : {-62.0, -14.0, 34.0}) {
        pencil.shape(curve({{x, -23},
                            {x + 44, 0},
                            {x, 23},
                            {x + 9, 15},
                            {x + 2, 8},
                            {x + 12, 0},
                            {x + 2, -8},
                            {x + 9, -15},
                            {x, -23}}),
                     look.paint(theme().lead), 2);
        for (const double y : {-5.0, 5.0})
            pencil.blot(circle(x + 15, y, 2.6), theme().paper);
    }
}

void drawRaft(Pencil &pencil, const ShipLook &look)
{
    const double half = look.length * cellUnits / 2;
    for (const double y : {-20.0, -7.0, 6.0})
        pencil.shape(box(pencil.between(3, 12) - half, y, 2 * half - 16, 14, 6), look.paint(crayons().purple), 2);
    for (int passenger = 0; passenger < look.length; ++passenger)
        pencil.at({(passenger + 0.5) * (cellUnits - 3) - half + 7, 0}, 0.38, pencil.between(-12, 12), [&] {
            if (look.state != ShipLook::State::Afloat || (passenger + look.variant) % 3 == 0)
                drawTombstone(pencil);
            else if ((passenger + look.variant) % 3 == 1)
                drawLantern(pencil);
            else
                drawGhost(pencil);
        });
}

} // namespace

void drawHauntedShip(Pencil &pencil, const ShipLook &look, const QPainterPath &galleonHull)
{
    if (look.length == 1)
        pencil.at({0, 2}, 0.42, look.variant % 2 == 0 ? -8 : 10,
                  [&] { look.state == ShipLook::State::Afloat ? drawLantern(pencil) : drawTombstone(pencil); });
    else if (look.length == 2)
        drawCoffin(pencil, look);
    else if (look.length == 3)
        drawFishBones(pencil, look);
    else if (look.length == 4)
        drawGalleon(pencil, look, galleonHull);
    else
        drawRaft(pencil, look);
}

} // namespace widgets
