#include "widgets/look/doodles.h"

#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"

namespace widgets {

using namespace shapes;

namespace {

void drawLaptop(Pencil &pencil)
{
    pencil.shape(box(-40, -34, 80, 54, 5), crayons().blue);
    pencil.shape(polygon({{-40, 25}, {40, 25}, {52, 39}, {-52, 39}}), crayons().grey);
    for (const double x : {-12.0, 12.0})
        pencil.blot(circle(x, -14, 3), theme().lead);
    pencil.stroke(curve({{-13, -1}, {0, 12}, {13, -1}}), theme().lead, 2.4);
}

void drawSerpent(Pencil &pencil)
{
    const QColor outline = theme().rightInk;
    for (const double x : {-66.0, -6.0})
        pencil.shape(mirrored({{0, -6}, {23, -6}, {24, 28}, {16, 28}, {9, 28}, {8, 10}, {0, 10}}).translated(x, 0),
                     crayons().green, 2.2, outline);
    pencil.shape(curve({{34, 28},
                        {28, -40},
                        {60, -40},
                        {92, -38},
                        {90, -22},
                        {84, -10},
                        {58, -16},
                        {48, 0},
                        {54, 28},
                        {44, 28},
                        {34, 28}}),
                 crayons().green, 2.2, outline);
    pencil.blot(circle(63, -30, 2.8), theme().lead);
    pencil.stroke(curve({{88, -18}, {98, -10}, {106, -17}}), crayons().red, 2);
    pencil.stroke(waves(-106, 90, 28, 22), theme().ink, 2.2);
}

} // namespace

Picture cupPicture()
{
    return {QStringLiteral("cup"), {130, 124}, [](Pencil &pencil) {
                for (const double side : {-1.0, 1.0}) {
                    pencil.stroke(
                        curve({{side * 32, -40}, {side * 66, -46}, {side * 52, -16}, {side * 44, 0}, {side * 22, 2}}),
                        theme().lead, 3);
                    pencil.shape(star(side * 50, 32, 11), crayons().yellow, 1.5);
                }
                pencil.shape(
                    mirrored({{0, -52}, {18, -52}, {36, -52}, {38, 8}, {7, 16}, {4, 32}, {18, 40}, {9, 40}, {0, 40}}),
                    crayons().yellow, 2.8);
                pencil.shape(box(-28, 40, 56, 16, 3), crayons().brown, 2.4);
                pencil.shape(star(0, -22, 17), crayons().orange, 1.8);
            }};
}

Picture lifebuoyPicture()
{
    return {QStringLiteral("lifebuoy"), {130, 124}, [](Pencil &pencil) {
                const QPainterPath ring = circle(0, -6, 48) - circle(0, -6, 25);
                pencil.blot(ring, theme().card);
                for (const double degrees : {20.0, 110.0, 200.0, 290.0})
                    pencil.hatch(ring
                                     & polygon({{0, -6},
                                                QLineF::fromPolar(70, degrees).p2() - QPointF(0, 6),
                                                QLineF::fromPolar(70, degrees + 45).p2() - QPointF(0, 6)}),
                                 crayons().red);
                pencil.stroke(circle(0, -6, 48), theme().lead, 2.8);
                pencil.stroke(circle(0, -6, 25), theme().lead, 2.4);
                pencil.stroke(waves(-62, 62, 46, 24), theme().ink, 2.6);
            }};
}

Picture tickPicture()
{
    return {QStringLiteral("tick"), {26, 26}, [](Pencil &pencil) { drawTick(pencil, theme().rightInk); }};
}

Picture twoComputersPicture()
{
    return {QStringLiteral("computers"), {180, 200}, [](Pencil &pencil) {
                for (const double side : {-1.0, 1.0}) {
                    pencil.at({side * 32, side * 52}, 1, 0, [&] { drawLaptop(pencil); });
                    pencil.stroke(
                        shapes::curve({{side * -24, side * 58}, {side * -66, side * 58}, {side * -62, side * 12}}),
                        crayons().red, 3);
                    pencil.stroke(
                        shapes::polyline({{side * -72, side * 22}, {side * -62, side * 9}, {side * -52, side * 22}}),
                        crayons().red, 3);
                }
            }};
}

Picture computerPicture(bool isCalling)
{
    return {QStringLiteral("computer %1").arg(isCalling), {160, 100}, [isCalling](Pencil &pencil) {
                pencil.at({isCalling ? -22.0 : 22.0, 0}, 1, 0, [&] { drawLaptop(pencil); });
                for (const double step : {1.0, 2.0, 3.0})
                    if (isCalling)
                        pencil.stroke(curve({{18 + step * 12, -8 - step * 10},
                                             {26 + step * 17, -8},
                                             {18 + step * 12, -8 + step * 10}}),
                                      crayons().red, 3);
                if (!isCalling) {
                    pencil.line({-72, -8}, {-28, -8}, crayons().red, 4);
                    pencil.stroke(polyline({{-42, -22}, {-27, -8}, {-42, 6}}), crayons().red, 4);
                }
            }};
}

Picture heartPicture(bool isFull, int variant)
{
    return {QStringLiteral("heart %1 %2").arg(isFull).arg(variant), {44, 44}, [isFull](Pencil &pencil) {
                pencil.at({}, 1, pencil.between(-7, 7), [&] {
                    const QPainterPath heart = mirrored({{0, -9}, {6, -21}, {15, -15}, {27, -2}, {0, 18}});
                    if (isFull)
                        pencil.blot(heart, faded(crayons().red, 0.6));
                    if (isFull)
                        pencil.hatch(heart, crayons().red);
                    pencil.stroke(heart, isFull ? theme().accent : crayons().grey, 2.2);
                });
            }};
}

Picture marginDoodle()
{
    return {QStringLiteral("margin"), {220, 90}, [](Pencil &pencil) {
                if (!theme().isHaunted) {
                    drawSerpent(pencil);
                    return;
                }
                pencil.at({-62, 8}, 0.8, -5, [&] { drawLantern(pencil); });
                pencil.at({8, 20}, 0.52, 8, [&] { drawLantern(pencil); });
                pencil.at({72, -4}, 0.7, 12, [&] { drawGhost(pencil); });
            }};
}

void drawStamp(Pencil &pencil, const QString &word, const QColor &colour, double width)
{
    pencil.stroke(box(-width / 2, -50, width, 100, 12), colour, 6);
    pencil.stroke(box(-width / 2 + 11, -39, width - 22, 78, 8), colour, 2);
    pencil.write({0, 0}, word, fitted(headingFont(76), word, width - 46), colour);
}

void drawTick(Pencil &pencil, const QColor &colour)
{
    pencil.stroke(polyline({{-10, 1}, {-3, 9}, {11, -10}}), colour, 4);
}

void paintNote(QPainter &painter, const QRect &box, const QColor &fill, int variant)
{
    paintSketch(painter, box, QStringLiteral("note %1 %2").arg(fill.name()).arg(variant % 2), [&](Pencil &pencil) {
        const QRectF slip = QRectF(QPointF(), box.size()).adjusted(4, 4, -5, -6);
        pencil.at(slip.center(), 1, theme().isPlain() ? 0 : (variant % 2 == 0 ? -150 : 130) / slip.width(), [&] {
            const QPainterPath outline = shapes::box(slip.translated(-slip.center()), 3);
            pencil.shadow(outline);
            pencil.blot(outline, fill);
            if (theme().isDark())
                pencil.stroke(outline, theme().border, 1.6);
        });
    });
}

} // namespace widgets
