#include "widgets/hangman/drawing.h"
#include "widgets/hangman/figure.h"
#include "widgets/hangman/scenery.h"
#include "widgets/look/ink.h"

#include <numbers>
#include <span>

namespace widgets {
namespace {

using namespace shapes;

constexpr int frameStrokes = 4;
constexpr int allStrokes = 10;
constexpr QPointF hangingNeck(60, -42);

void drawPlank(Pencil &pencil, QPointF from, QPointF to, double width, double progress)
{
    const QLineF axis(from, to);
    pencil.at(from, 1, -axis.angle(), [&] {
        pencil.shape(box(0, -width / 2, axis.length(), width, 3), crayons().brown, 2.4, theme().lead, progress);
        pencil.line({axis.length() * 0.2, -2}, {axis.length() * 0.45, -1}, crayons().brown.darker(160), 1.2,
                    phase(progress, 0.7, 1));
        pencil.line({axis.length() * 0.55, 3}, {axis.length() * 0.8, 2}, crayons().brown.darker(160), 1.2,
                    phase(progress, 0.7, 1));
        if (progress >= 1)
            pencil.blot(circle(axis.length() - 9, 0, 2), theme().lead);
    });
}

Parts frameParts()
{
    return {{QStringLiteral("foot"),
             {-176, 168, 156, 34},
             [](Pencil &pencil, double progress) { drawPlank(pencil, {-170, 185}, {-26, 185}, 20, progress); }},
            {QStringLiteral("post"),
             {-118, -218, 38, 400},
             [](Pencil &pencil, double progress) { drawPlank(pencil, {-98, 175}, {-100, -212}, 22, progress); }},
            {QStringLiteral("beam"),
             {-132, -210, 238, 112},
             [](Pencil &pencil, double progress) {
                 drawPlank(pencil, {-24, -190}, {-102, -112}, 14, phase(progress, 0.5, 1));
                 drawPlank(pencil, {-126, -191}, {100, -193}, 20, phase(progress, 0, 0.6));
             }},
            {QStringLiteral("line"), {52, -188, 16, 78}, [](Pencil &pencil, double progress) {
                 pencil.line({60, -182}, {60, -115}, theme().lead, 2.6, progress);
             }}};
}

/// Drops to the ground, and skips away.
Parts escapeParts(const Plight &plight, double progress)
{
    const double fallen = std::pow(phase(progress, 0, 0.3), 2);
    const double run = phase(progress, 0.3, 1);
    const QPointF neck(hangingNeck.x() + 50 * run, std::lerp(hangingNeck.y(), groundLevel - soleDepth, fallen)
                                                       - 26 * std::abs(std::sin(run * 3 * std::numbers::pi)));
    Parts parts = figureParts({plight.worry(), Pose::Arm::Up, Pose::Arm::Up, run > 0, plight.isComputer}, neck);
    std::ranges::copy(cheerParts(neck - QPointF(0, 36), run), std::back_inserter(parts));
    return parts;
}

} // namespace

int gallowsStrokes(int lives, int lost)
{
    // With four lives, both arms and then both legs come at once.
    return lives >= 6 ? allStrokes - lives + lost : frameStrokes + lost + std::max(0, lost - 2);
}

Parts gallowsParts(const Plight &plight, double progress)
{
    const int shown = gallowsStrokes(plight.lives, plight.lost());
    const int settled = plight.lost() > 0 && !plight.hasWon ? gallowsStrokes(plight.lives, plight.lost() - 1) : shown;
    Parts strokes = frameParts();
    if (!plight.hasWon)
        std::ranges::copy(figureParts({.worry = plight.worry(), .isRobot = plight.isComputer}, hangingNeck),
                          std::back_inserter(strokes));
    for (int stroke = settled; Part & part : std::span(strokes).subspan(std::min<std::size_t>(settled, strokes.size())))
        part.progress = stroke++ < shown ? progress : 0;
    if (plight.hasWon)
        std::ranges::copy(escapeParts(plight, progress), std::back_inserter(strokes));
    return strokes;
}

} // namespace widgets
