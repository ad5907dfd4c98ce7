#include "widgets/look/spooks.h"

namespace widgets {

using namespace shapes;

void drawMoon(Pencil &pencil)
{
    pencil.shape(curve({{12, -48},
                        {-48, -46},
                        {-46, 4},
                        {-40, 52},
                        {10, 48},
                        {34, 44},
                        {44, 24},
                        {-2, 36},
                        {-14, -4},
                        {-18, -32},
                        {12, -48}}),
                 crayons().yellow, 2.6, crayons().yellow);
}

void drawBat(Pencil &pencil)
{
    pencil.shape(mirrored({{0, -8},
                           {4, -10},
                           {7, -19},
                           {10, -12},
                           {10, -4},
                           {26, -30},
                           {50, -12},
                           {36, -8},
                           {34, 6},
                           {23, -1},
                           {17, 12},
                           {8, 5},
                           {0, 20}}),
                 crayons().purple, 2.4);
    for (const double x : {-3.5, 3.5})
        pencil.blot(circle(x, -2, 1.8), crayons().yellow);
}

void drawGhost(Pencil &pencil)
{
    pencil.shape(mirrored({{0, -48}, {32, -48}, {32, -8}, {32, 20}, {42, 44}, {32, 32}, {22, 44}, {12, 56}, {0, 40}}),
                 theme().lead, 3.4);
    for (const double x : {-11.0, 11.0})
        pencil.blot(oval(x, -20, 5.5, 8), theme().paper);
    pencil.blot(oval(0, 2, 6, 8), theme().paper);
}

void drawPumpkin(Pencil &pencil, double progress)
{
    pencil.stroke(curve({{0, -36}, {0, -50}, {11, -52}}), crayons().green, 7, progress);
    pencil.shape(oval(0, 0, 50, 40), crayons().orange, 3, crayons().orange, progress);
    for (const double side : {-1.0, 1.0})
        pencil.stroke(curve({{side * 8, -38}, {side * 44, 0}, {side * 8, 38}}), crayons().orange, 2, progress);
}

void drawLantern(Pencil &pencil)
{
    drawPumpkin(pencil);
    for (const double x : {-19.0, 19.0})
        pencil.blot(polygon({{x - 10, -4}, {x, -22}, {x + 10, -4}}), crayons().yellow);
    pencil.blot(polygon({{-28, 8}, {-16, 15}, {-8, 9}, {0, 16}, {8, 9}, {16, 15}, {28, 8}, {17, 28}, {-17, 28}}),
                crayons().yellow);
}

void drawTombstone(Pencil &pencil)
{
    pencil.shape(mirrored({{0, -46}, {34, -46}, {34, -8}, {34, 20}, {34, 46}, {16, 46}, {0, 46}}), crayons().grey, 3);
    pencil.line({0, -26}, {0, 18}, theme().lead, 4);
    pencil.line({-14, -12}, {14, -12}, theme().lead, 4);
}

void drawCobweb(Pencil &pencil)
{
    constexpr int spokes = 5;
    const auto along = [](double spoke, double radius) {
        return QLineF::fromPolar(radius, -90.0 * spoke / (spokes - 1)).p2();
    };
    for (int spoke = 0; spoke < spokes; ++spoke) {
        pencil.line({}, along(spoke, 100), crayons().grey, 1.4);
        for (const double radius : {28.0, 54.0, 82.0})
            if (spoke > 0)
                pencil.stroke(curve({along(spoke - 1, radius), along(spoke - 0.5, radius * 0.8), along(spoke, radius)}),
                              crayons().grey, 1.2);
    }
}

} // namespace widgets
