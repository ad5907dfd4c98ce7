#include "widgets/wordships/wordshipart.h"

#include "widgets/battleship/shipart.h"
#include "widgets/look/ink.h"

namespace widgets {

void drawWordHull(Pencil &pencil, int length, const QColor &colour)
{
    const double half = length * cellUnits / 2;
    const QPainterPath hull = shapes::curve({{18 - half, -22},
                                             {0, -24},
                                             {half - 26, -22},
                                             {half - 4, -20},
                                             {half + 6, 0},
                                             {half - 4, 20},
                                             {half - 26, 22},
                                             {0, 24},
                                             {18 - half, 22},
                                             {-half, 21},
                                             {-half, 0},
                                             {-half, -21},
                                             {18 - half, -22}});
    if (!theme().isDark())
        pencil.withOpacity(0.5, [&] { pencil.hatch(hull.translated(2, 4), crayons().grey); });
    pencil.shape(hull, colour, 2.6, theme().ink);
}

void drawPorthole(Pencil &pencil, bool isHit)
{
    if (isHit)
        pencil.shape(shapes::star(0, 0, 29, 9, 0.66), crayons().red, 1.6, theme().accent);
    pencil.shape(shapes::circle(0, 0, 17.5), {}, 1.6);
}

void drawPennant(Pencil &pencil, const QColor &colour)
{
    pencil.line({}, {0, -36}, theme().lead, 2.4);
    pencil.shape(shapes::polygon({{0, -36}, {25, -27}, {0, -18}}), colour, 1.6);
}

void drawWordShip(Pencil &pencil, const QString &word, int hit, const QColor &colour)
{
    drawWordHull(pencil, static_cast<int>(word.size()), colour);
    for (int tile = 0; tile < word.size(); ++tile)
        pencil.at({(tile + 0.5 - static_cast<double>(word.size()) / 2) * cellUnits, 0}, 1, 0, [&] {
            drawPorthole(pencil, tile == hit);
            pencil.write({0, -2}, word.at(tile), labelFont(30), tile == hit ? theme().accent : theme().lead);
        });
}

Picture wordShipsPicture()
{
    return {QStringLiteral("word ships"), {190, 150}, [](Pencil &pencil) {
                pencil.at({50, -42}, 0.9, 0, [&] { drawPennant(pencil, crayons().green); });
                pencil.at({-12, -26}, 1, -4, [&] { drawWordShip(pencil, QStringLiteral("abc"), -1, crayons().green); });
                pencil.at({8, 38}, 1, 3, [&] { drawWordShip(pencil, QStringLiteral(" e "), 1, crayons().orange); });
            }};
}

} // namespace widgets
