#include "widgets/hangman/scenery.h"

#include "widgets/look/spooks.h"

namespace widgets {
namespace {

using namespace shapes;

Part prop(const char *key, QPointF origin, double scale, const Sketch &sketch)
{
    return {QString::fromLatin1(key),
            {-62, -62, 124, 124},
            [sketch](Pencil &pencil, double) { sketch(pencil); },
            1,
            origin,
            scale};
}

void drawGround(Pencil &pencil, double)
{
    const QColor colour = theme().isHaunted ? crayons().purple : crayons().green;
    pencil.shape(curve({{-234, 216},
                        {-200, 178},
                        {-110, 182},
                        {-20, 188},
                        {50, 184},
                        {200, 172},
                        {234, 216},
                        {0, 222},
                        {-234, 216}}),
                 colour, 2.2, colour.darker(130));
    for (const double x : {-176.0, -48.0, 12.0, 128.0, 182.0})
        for (const double lean : {-6.0, 0.0, 7.0})
            pencil.line({x + lean / 3, 206 + x / 60}, {x + lean, 195 + x / 60}, colour.darker(150), 1.6);
}

void drawSun(Pencil &pencil)
{
    constexpr int rays = 11;
    for (int ray = 0; ray < rays; ++ray)
        pencil.at({}, 1, 360.0 * ray / rays,
                  [&] { pencil.line({40, 0}, {pencil.between(50, 58), 0}, crayons().orange, 3.2); });
    pencil.shape(circle(0, 0, 31), crayons().yellow, 3, crayons().orange);
}

void drawCloud(Pencil &pencil)
{
    pencil.shape(curve({{-42, 20},
                        {-68, 4},
                        {-34, -4},
                        {-30, -34},
                        {-2, -18},
                        {26, -38},
                        {32, -6},
                        {70, 0},
                        {44, 20},
                        {0, 23},
                        {-42, 20}}),
                 {}, 2.2, theme().ink);
}

void drawFlower(Pencil &pencil)
{
    constexpr int petals = 6;
    pencil.stroke(curve({{0, -10}, {8, 24}, {0, 56}}), crayons().green.darker(130), 5);
    for (int petal = 0; petal < petals; ++petal)
        pencil.at({0, -24}, 1, 360.0 * petal / petals, [&] { pencil.shape(oval(19, 0, 14, 10), crayons().red, 3); });
    pencil.shape(circle(0, -24, 10), crayons().yellow, 3);
}

Part groundPart(double scale)
{
    return {QStringLiteral("ground"), {-240, 168, 480, 58}, drawGround, 1, {0, groundLevel * (1 - scale)}, scale};
}

} // namespace

Parts narrowSceneryParts()
{
    return {groundPart(narrowStageWidth / stageSize.width())};
}

Parts sceneryParts()
{
    const Part ground = groundPart(1);
    if (theme().isPlain())
        return {ground};
    if (theme().isHaunted)
        return {prop("moon", {190, -172}, 0.8, drawMoon),
                prop("bat", {-196, -96}, 0.62, drawBat),
                prop("far bat", {196, -66}, 0.42, drawBat),
                prop("ghost", {-192, 30}, 0.6, drawGhost),
                prop("tombstone", {-188, 158}, 0.72, drawTombstone),
                ground,
                prop("lantern", {204, 186}, 0.5, drawLantern)};
    return {prop("sun", {192, -176}, 0.76, drawSun),        prop("cloud", {-190, -40}, 0.78, drawCloud),
            prop("far cloud", {190, -30}, 0.64, drawCloud), ground,
            prop("flower", {-200, 176}, 0.42, drawFlower),  prop("small flower", {210, 184}, 0.32, drawFlower)};
}

Parts cheerParts(QPointF centre, double progress)
{
    constexpr int stars = 5;
    Parts parts;
    for (int index = 0; progress > 0 && index < stars; ++index)
        parts.push_back(prop(index % 2 == 0 ? "cheer" : "small cheer",
                             centre + QLineF::fromPolar(50 + 42 * progress, 25 + 32.5 * index).p2(),
                             index % 2 == 0 ? 0.3 : 0.2,
                             [](Pencil &pencil) { pencil.shape(star(0, 0, 50), crayons().yellow, 5); }));
    return parts;
}

} // namespace widgets
