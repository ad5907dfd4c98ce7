#include "widgets/hangman/drawing.h"
#include "widgets/hangman/figure.h"
#include "widgets/hangman/scenery.h"
#include "widgets/look/ink.h"

#include <span>

namespace widgets {
namespace {

using namespace shapes;

constexpr double figureScale = 0.74;
constexpr QPointF floatingNeck(36, 22);
constexpr std::array<QPointF, 10> balloonPlaces{{{-38, -112},
                                                 {30, -114},
                                                 {-72, -166},
                                                 {62, -168},
                                                 {-4, -178},
                                                 {-104, -108},
                                                 {96, -110},
                                                 {-136, -160},
                                                 {126, -150},
                                                 {-6, -84}}};

QColor balloonColour(int index)
{
    const std::array colours{crayons().red,   crayons().yellow, crayons().blue,
                             crayons().green, crayons().orange, crayons().purple};
    return colours.at(index % colours.size());
}

void drawBalloon(Pencil &pencil, const QColor &colour)
{
    pencil.shape(polygon({{0, 38}, {6, 48}, {-6, 48}}), colour, 1.6);
    pencil.shape(mirrored({{0, -40}, {33, -39}, {34, -4}, {32, 30}, {0, 41}}), colour, 2.3);
    pencil.stroke(curve({{-23, -8}, {-22, -24}, {-10, -29}}), faded(Qt::white, 0.85), 4);
}

void drawPop(Pencil &pencil, const QColor &colour, double progress)
{
    constexpr int shreds = 9;
    pencil.withOpacity(1 - progress * progress, [&] {
        for (int shred = 0; shred < shreds; ++shred)
            pencil.at({}, 1, 360.0 * shred / shreds,
                      [&] { pencil.line({14 + 34 * progress, 0}, {32 + 28 * progress, 0}, colour, 5); });
    });
}

} // namespace

Parts balloonsParts(const Plight &plight, double progress)
{
    // Each lost balloon lets the figure sink, and a win lifts it off again.
    const double eased = 1 - std::pow(1 - progress, 2);
    const double burden = plight.hasWon ? plight.lost() * (1 - eased) : std::max(0.0, plight.lost() - 1 + eased);
    const QPointF drift(plight.hasWon ? 22 * eased : 0,
                        burden / plight.lives * (groundLevel - soleDepth * figureScale - floatingNeck.y()));
    const int held = plight.livesLeft;
    Parts parts{{QStringLiteral("strings %1").arg(held),
                 {-142, -136, 274, 122},
                 [held](Pencil &pencil, double) {
                     for (const QPointF place : std::span(balloonPlaces).first(held))
                         pencil.line(place + QPointF(0, 48), floatingNeck + raisedLeftHand * figureScale, theme().lead,
                                     1.1);
                 },
                 1,
                 drift}};
    for (int index = plight.lives - 1; index >= 0; --index) {
        const QColor colour = balloonColour(index);
        const QPointF place = balloonPlaces.at(index) + drift;
        if (index < held)
            parts.push_back({QStringLiteral("balloon %1").arg(index),
                             {-40, -46, 80, 100},
                             [=](Pencil &pencil, double) { drawBalloon(pencil, colour); },
                             1,
                             place});
        else
            parts.push_back({QStringLiteral("shred %1").arg(index),
                             {-16, -12, 32, 24},
                             [=](Pencil &pencil, double) {
                                 pencil.shape(polygon({{-12, 5}, {-7, -7}, {-1, -1}, {6, -8}, {12, 4}, {2, 7}}), colour,
                                              1.5);
                             },
                             1,
                             {-160.0 + index * 137 % 330, groundLevel + 6 + index % 3 * 6}});
        if (index == held && progress < 1 && !plight.hasWon)
            parts.push_back({QStringLiteral("pop"),
                             {},
                             [=](Pencil &pencil, double burst) { drawPop(pencil, colour, burst); },
                             progress,
                             place});
    }
    const Pose::Arm free = plight.hasWon ? Pose::Arm::Up : held > 0 ? Pose::Arm::Out : Pose::Arm::Down;
    const Pose pose{plight.worry(), held > 0 ? Pose::Arm::Up : Pose::Arm::Down, free, plight.hasWon, plight.isComputer};
    std::ranges::copy(figureParts(pose, floatingNeck + drift, figureScale), std::back_inserter(parts));
    if (plight.hasWon)
        std::ranges::copy(cheerParts(floatingNeck + drift + QPointF(0, 10), phase(progress, 0.3, 1)),
                          std::back_inserter(parts));
    return parts;
}

} // namespace widgets
