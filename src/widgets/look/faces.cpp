#include "widgets/look/faces.h"

#include "widgets/look/spooks.h"

namespace widgets {

using namespace shapes;

namespace {

// People look the same in every theme, so these are not among its crayons.
constexpr QRgb lightSkin = 0xf8d9bd;
constexpr QRgb brownSkin = 0xcb9568;
constexpr QRgb whiteHair = 0xf7f4ec;
constexpr QRgb darkHair = 0x55463f;
constexpr QRgb featureInk = 0x2b2f3a;

/// Skin or hair: solid, so that no paper tints it, or in a plain theme only its outline.
void drawOwnColour(Pencil &pencil, const QPainterPath &path, QRgb colour, double width = 2)
{
    pencil.blot(path, theme().isPlain() ? theme().card : QColor(colour));
    pencil.stroke(path, theme().isPlain() ? theme().lead : QColor(featureInk), width);
}

void drawShoulders(Pencil &pencil, const QColor &coat, bool hasRank)
{
    pencil.shape(mirrored({{0, 40}, {56, 40}, {58, 88}, {30, 92}, {0, 91}}), coat, 2.6);
    for (const double side : {-1.0, 1.0})
        if (hasRank)
            pencil.shape(box(side * 42 - 15, 50, 30, 11, 5), crayons().yellow, 1.6);
        else
            pencil.line({side * 24, 45}, {0, 74}, theme().lead, 2);
}

void drawHat(Pencil &pencil, Sailor sailor)
{
    switch (sailor) {
    case Sailor::Cadet:
        pencil.shape(oval(0, -46, 28, 18), {}, 2.4);
        pencil.shape(mirrored({{0, -40}, {24, -40}, {46, -48}, {42, -34}, {36, -22}, {18, -26}, {0, -26}}), {}, 2.6);
        pencil.stroke(curve({{-37, -29}, {0, -35}, {37, -29}}), crayons().navy, 4);
        break;
    case Sailor::Mate:
        pencil.shape(polygon({{36, -26}, {64, -40}, {60, -8}}), crayons().red);
        pencil.shape(mirrored({{0, -56}, {40, -56}, {40, -18}, {20, -28}, {0, -27}}), crayons().red, 2.6);
        for (const QPointF spot : {QPointF(-20, -37), QPointF(0, -45), QPointF(20, -37)})
            pencil.blot(circle(spot.x(), spot.y(), 3.4), theme().card);
        break;
    case Sailor::Captain:
        pencil.shape(mirrored({{0, -77}, {24, -77}, {42, -69}, {64, -56}, {38, -38}, {20, -38}, {0, -38}}), {}, 2.6);
        pencil.shape(box(-39, -44, 78, 12), crayons().navy);
        pencil.shape(mirrored({{0, -33}, {20, -33}, {41, -32}, {22, -22}, {0, -23}}), crayons().navy);
        pencil.shape(circle(0, -58, 9), crayons().yellow, 1.8);
        break;
    case Sailor::Admiral:
        pencil.shape(mirrored({{0, -78}, {24, -78}, {35, -58}, {44, -32}, {72, -22}, {36, -28}, {0, -27}}),
                     crayons().navy, 2.6);
        pencil.shape(star(0, -51, 15), crayons().yellow, 1.6);
        break;
    }
    if (theme().isHaunted)
        pencil.at({-42, -62}, 0.5, -22, [&] { drawBat(pencil); });
}

} // namespace

void drawExpression(Pencil &pencil, double worry, const QColor &ink, double mouthY)
{
    const double fear = std::max(0.0, worry);
    for (const double side : {-1.0, 1.0}) {
        if (worry < -0.7)
            pencil.stroke(curve({{side * 7, -1}, {side * 14, -13}, {side * 21, -1}}), ink, 2.8);
        else
            pencil.blot(oval(side * 14, -2, 3.6, 4.4), ink);
        pencil.line({side * 7, -16 - 5 * fear}, {side * 23, -16 + 2 * fear}, ink, 2.6);
    }
    pencil.stroke(curve({{-13, mouthY - 2 + 6 * fear}, {0, mouthY + 5 - 12 * worry}, {13, mouthY - 3 + 6 * fear}}), ink,
                  2.8);
    if (worry > 0.45)
        pencil.shape(mirrored({{0, -9}, {8, 4}, {4, 6}, {2, 8}, {0, 8}}).translated(47, -8), crayons().blue, 1.5,
                     crayons().navy);
}

void drawSailor(Pencil &pencil, Sailor sailor, Mood mood)
{
    const bool isCaptain = sailor == Sailor::Captain;
    const bool hasRank = isCaptain || sailor == Sailor::Admiral;
    const QRgb skin = sailor == Sailor::Mate ? brownSkin : lightSkin;
    const QColor ink = theme().isPlain() ? theme().lead : QColor(featureInk);
    drawShoulders(pencil,
                  hasRank                  ? crayons().navy
                  : sailor == Sailor::Mate ? crayons().yellow
                                           : crayons().blue,
                  hasRank);
    for (const double side : {-1.0, 1.0})
        if (sailor == Sailor::Cadet || isCaptain)
            drawOwnColour(pencil, oval(side * 37, 3, 7, 10), skin);
        else
            drawOwnColour(pencil, oval(side * 36, 8, 15, 31), sailor == Sailor::Mate ? darkHair : whiteHair);
    drawOwnColour(pencil, oval(0, 2, 36, 40), skin, 2.4);
    if (isCaptain) {
        drawOwnColour(pencil,
                      mirrored({{0, 13}, {28, 24}, {37, 3}, {50, 26}, {35, 37}, {37, 58}, {16, 57}, {10, 68}, {0, 68}}),
                      whiteHair, 2.2);
        drawOwnColour(pencil, oval(0, 11, 8, 7), skin, 1.8);
    }
    drawExpression(pencil, mood == Mood::Pleased ? -1 : mood == Mood::Worried ? 1 : -0.15, ink, isCaptain ? 32 : 21);
    if (sailor == Sailor::Admiral)
        for (const double x : {-15.0, 15.0})
            pencil.stroke(circle(x, -2, 12.5), ink, 1.8);
    // A fright lifts the hat.
    const bool isStartled = mood == Mood::Worried;
    pencil.at({0, isStartled ? -11.0 : 0.0}, 1, isStartled ? -10 : 0, [&] { drawHat(pencil, sailor); });
}

Picture portraitOf(Sailor sailor, Mood mood)
{
    return {QStringLiteral("sailor %1 %2").arg(static_cast<int>(sailor)).arg(static_cast<int>(mood)),
            {156, 190},
            [=](Pencil &pencil) { drawSailor(pencil, sailor, mood); }};
}

Picture friendsPicture()
{
    return {QStringLiteral("friends"), {270, 180}, [](Pencil &pencil) {
                pencil.at({-66, -8}, 1, -4, [&] { drawSailor(pencil, Sailor::Cadet, Mood::Pleased); });
                pencil.at({62, -8}, 1, 4, [&] { drawSailor(pencil, Sailor::Mate, Mood::Calm); });
            }};
}

} // namespace widgets
