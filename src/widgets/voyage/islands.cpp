#include "widgets/voyage/voyagemap.h"

#include "widgets/look/doodles.h"
#include "widgets/look/faces.h"

namespace widgets {
namespace {

using namespace shapes;

void drawShore(Pencil &pencil, const QColor &colour)
{
    pencil.shape(curve({{-62, 38}, {-40, 14}, {0, 16}, {44, 14}, {62, 38}, {0, 46}, {-62, 38}}), colour, 2.4);
}

void drawHarbour(Pencil &pencil)
{
    drawShore(pencil, crayons().green);
    for (const auto &[x, top] : {std::pair(-22.0, -12.0), std::pair(18.0, -2.0)}) {
        pencil.shape(box(x - 16, top, 32, 26 - top), {}, 2.2);
        pencil.shape(polygon({{x - 21, top}, {x, top - 24}, {x + 21, top}}), crayons().red, 2.2);
        pencil.shape(box(x - 5, 10, 10, 16), crayons().blue, 1.6);
    }
}

void drawGullRock(Pencil &pencil)
{
    pencil.shape(polygon({{-50, 40}, {-34, 4}, {-14, 10}, {4, -18}, {26, -6}, {48, 40}}), crayons().grey, 2.4);
    for (const QPointF gull : {QPointF(-32, -26), QPointF(36, -34)})
        pencil.stroke(curve({{-16, 0}, {-8, -10}, {0, 2}, {8, -10}, {16, 0}}).translated(gull), theme().lead, 2.6);
}

void drawLighthouse(Pencil &pencil)
{
    drawShore(pencil, crayons().grey);
    for (const double side : {-1.0, 1.0})
        pencil.blot(polygon({{0, -30}, {side * 52, -42}, {side * 52, -18}}), faded(crayons().yellow, 0.8));
    pencil.shape(polygon({{-14, 26}, {-9, -22}, {9, -22}, {14, 26}}), {}, 2.2);
    pencil.shape(polygon({{-12, 10}, {-11, -6}, {11, -6}, {12, 10}}), crayons().red, 1.6);
    pencil.shape(box(-8, -35, 16, 13), crayons().yellow, 2);
    pencil.shape(polygon({{-12, -35}, {0, -47}, {12, -35}}), crayons().red, 2);
}

void drawSandbank(Pencil &pencil)
{
    drawShore(pencil, crayons().yellow);
    pencil.stroke(curve({{0, 24}, {-2, -4}, {10, -24}}), crayons().brown, 6);
    for (const double degrees : {-160.0, -110.0, -50.0, 10.0})
        pencil.at({10, -24}, 1, degrees, [&] { pencil.shape(oval(15, 0, 16, 6), crayons().green, 1.8); });
}

void drawNarrows(Pencil &pencil)
{
    for (const double side : {-1.0, 1.0})
        pencil.shape(polygon({{side * 62, 40}, {side * 54, -8}, {side * 34, -38}, {side * 16, -14}, {side * 10, 40}}),
                     crayons().brown, 2.4);
}

void drawCove(Pencil &pencil)
{
    drawShore(pencil, crayons().yellow);
    pencil.shape(box(-40, 4, 32, 22, 5), crayons().brown, 2.2);
    pencil.line({4, 26}, {4, -44}, theme().lead, 3);
    pencil.shape(box(4, -44, 46, 32), crayons().navy, 2.2);
    pencil.line({17, -37}, {37, -19}, theme().card, 3.5);
    pencil.line({37, -37}, {17, -19}, theme().card, 3.5);
}

void drawFog(Pencil &pencil)
{
    pencil.shape(polygon({{-44, 40}, {-6, -36}, {12, -8}, {24, -20}, {50, 40}}), crayons().purple, 2.2);
    for (const QPointF bank : {QPointF(-16, -4), QPointF(16, 22)})
        pencil.shape(box(bank.x() - 44, bank.y() - 8, 88, 17, 8), {}, 1.8);
}

void drawCannon(Pencil &pencil)
{
    drawShore(pencil, crayons().green);
    pencil.at({0, 0}, 1, -24, [&] { pencil.shape(box(-32, -12, 66, 22, 9), crayons().navy, 2.4); });
    pencil.shape(circle(-8, 14, 14), crayons().brown, 2.4);
    pencil.shape(star(46, -26, 15, 7, 0.55), crayons().orange, 1.6);
}

void drawIce(Pencil &pencil)
{
    pencil.shape(polygon({{-60, 40}, {-40, -4}, {-24, 10}, {0, -42}, {24, 0}, {38, -12}, {60, 40}}), {}, 2.4);
    pencil.shape(polygon({{0, -42}, {24, 0}, {14, 40}, {4, 0}}), crayons().blue, 1.6);
}

void drawKraken(Pencil &pencil)
{
    for (const double side : {-1.0, 1.0})
        pencil.stroke(curve({{side * 34, 38}, {side * 66, 6}, {side * 46, -10}, {side * 36, -22}, {side * 52, -30}}),
                      crayons().purple, 7);
    pencil.shape(mirrored({{0, -34}, {30, -34}, {27, 8}, {24, 24}, {22, 38}, {10, 38}, {0, 38}}), crayons().purple,
                 2.4);
    for (const double x : {-10.0, 10.0}) {
        pencil.shape(circle(x, 2, 8), {}, 1.6);
        pencil.blot(circle(x, 3, 3.4), theme().lead);
    }
    pencil.stroke(waves(-56, 56, 40, 14), crayons().blue, 3);
}

void drawWhirlpool(Pencil &pencil)
{
    QPolygonF spiral;
    for (int step = 0; step < 80; ++step)
        spiral << QPointF(std::cos(step * 0.26) * step * 0.72, std::sin(step * 0.26) * step * 0.48);
    pencil.shape(oval(0, 2, 60, 40), crayons().blue, 1.6);
    pencil.stroke(polyline(spiral), theme().ink, 3.2);
}

void drawFlagship(Pencil &pencil)
{
    for (const double x : {-20.0, 20.0}) {
        pencil.line({x, 16}, {x, -46}, theme().lead, 2.4);
        pencil.shape(curve({{x - 16, -32},
                            {x, -36},
                            {x + 16, -32},
                            {x + 24, -12},
                            {x + 16, 8},
                            {x, 4},
                            {x - 16, 8},
                            {x - 8, -12},
                            {x - 16, -32}}),
                     {}, 2.2);
        pencil.shape(polygon({{x, -47}, {x + 16, -42}, {x, -37}}), crayons().red, 1.4);
    }
    pencil.shape(polygon({{-56, 12}, {60, 12}, {40, 40}, {-44, 40}}), crayons().brown, 2.4);
}

} // namespace

Picture homecomingPicture()
{
    return {
        QStringLiteral("homecoming"), {460, 400}, [](Pencil &pencil) {
            const std::array colours{crayons().red, crayons().yellow, crayons().blue, crayons().green,
                                     crayons().purple};
            pencil.stroke(curve({{-224, -190}, {0, -140}, {224, -190}}), theme().lead, 2);
            for (int flag = -4; flag <= 4; ++flag)
                pencil.at({flag * 48.0, -165.0 - flag * flag * 1.15}, 1, -flag * 2.8, [&] {
                    pencil.shape(polygon({{-17, 0}, {17, 0}, {0, 36}}), colours.at((flag + 4) % colours.size()), 1.8);
                });
            for (const QPointF spark : {QPointF(-170, -80), QPointF(-120, -20), QPointF(168, -86), QPointF(126, -24)})
                pencil.shape(star(spark.x(), spark.y(), pencil.between(16, 26)), crayons().yellow, 1.8);
            pencil.at({0, -42}, 1.3, 0, [&] { cupPicture().sketch(pencil); });
            for (double x = -168; const Sailor sailor : {Sailor::Cadet, Sailor::Mate, Sailor::Captain, Sailor::Admiral})
                pencil.at({std::exchange(x, x + 112), 122}, 0.76, 0,
                          [&] { drawSailor(pencil, sailor, Mood::Pleased); });
        }};
}

Picture islandPicture(int stage)
{
    constexpr std::array<void (*)(Pencil &), battleship::stageCount> islands{
        drawHarbour, drawGullRock, drawLighthouse, drawSandbank, drawNarrows,   drawCove,
        drawFog,     drawCannon,   drawIce,        drawKraken,   drawWhirlpool, drawFlagship};
    return {QStringLiteral("island %1").arg(stage), {132, 100}, islands.at(stage - 1)};
}

} // namespace widgets
