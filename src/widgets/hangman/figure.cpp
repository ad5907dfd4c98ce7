#include "widgets/hangman/figure.h"

#include "widgets/look/faces.h"
#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"

namespace widgets {
namespace {

using namespace shapes;

void drawHead(Pencil &pencil, const Pose &pose, double progress)
{
    const double outline = phase(progress, 0, 0.7);
    if (pose.isRobot) {
        pencil.line({0, -36}, {0, -50}, theme().lead, 2.6, outline);
        pencil.shape(circle(0, -54, 5), crayons().red, 2, theme().lead, outline);
        pencil.shape(box(-38, -36, 76, 74, 12), crayons().grey, 2.6, theme().lead, outline);
    } else if (theme().isHaunted) {
        pencil.at({}, 0.92, 0, [&] { drawPumpkin(pencil, outline); });
    } else {
        pencil.shape(oval(0, 0, 37, 39), crayons().skin, 2.6, theme().lead, outline);
        pencil.shape(curve({{-39, -4},
                            {-48, -46},
                            {-6, -47},
                            {46, -52},
                            {39, -4},
                            {34, -24},
                            {14, -31},
                            {-10, -20},
                            {-30, -24},
                            {-35, -16},
                            {-39, -4}}),
                     crayons().orange, 2.2, theme().lead, outline);
    }
    pencil.withOpacity(phase(progress, 0.6, 1),
                       [&] { pencil.at({0, 4}, 0.86, 0, [&] { drawExpression(pencil, pose.worry); }); });
}

void drawTrunk(Pencil &pencil, const Pose &pose, double progress)
{
    if (pose.isRobot) {
        pencil.shape(box(-29, 2, 58, 80, 7), crayons().blue, 2.6, theme().lead, progress);
        pencil.shape(circle(0, 30, 11), crayons().yellow, 2, theme().lead, progress);
        return;
    }
    pencil.shape(polygon({{-28, 62}, {28, 62}, {31, 92}, {5, 92}, {0, 78}, {-5, 92}, {-31, 92}}), crayons().navy, 2.4,
                 theme().lead, progress);
    pencil.shape(mirrored({{0, 7}, {8, 7}, {12, 1}, {26, 4}, {27, 20}, {28, 42}, {32, 66}, {16, 69}, {0, 68}}),
                 theme().isHaunted ? crayons().purple : crayons().green, 2.6, theme().lead, progress);
    pencil.shape(star(0, 36, 12), crayons().yellow, 1.5, theme().lead, phase(progress, 0.5, 1));
}

void drawArm(Pencil &pencil, const Pose &pose, double side, double progress)
{
    const Pose::Arm arm = side < 0 ? pose.left : pose.right;
    const QPointF raised(-raisedLeftHand.x(), raisedLeftHand.y());
    const QPointF hand = arm == Pose::Arm::Up ? raised : arm == Pose::Arm::Out ? QPointF(78, 2) : QPointF(58, 68);
    const QPointF elbow = arm == Pose::Arm::Up    ? QPointF(66, 2)
                          : arm == Pose::Arm::Out ? QPointF(58, 36)
                                                  : QPointF(52, 28);
    pencil.stroke(curve({{side * 26, 16}, {side * elbow.x(), elbow.y()}, {side * hand.x(), hand.y()}}), theme().lead,
                  4.2, phase(progress, 0, 0.7));
    pencil.shape(circle(side * hand.x(), hand.y(), 8), pose.isRobot ? crayons().grey : crayons().skin, 2, theme().lead,
                 phase(progress, 0.6, 1));
}

void drawLeg(Pencil &pencil, const Pose &pose, double side, double progress)
{
    const QPointF foot = !pose.isRunning ? QPointF(side * 21, 132) : side < 0 ? QPointF(-58, 106) : QPointF(40, 132);
    const QPointF knee = !pose.isRunning ? QPointF(side * 16, 112) : side < 0 ? QPointF(-22, 124) : QPointF(44, 98);
    pencil.stroke(curve({{side * 17, pose.isRobot ? 83.0 : 93.0}, knee, foot}), theme().lead, 4.2,
                  phase(progress, 0, 0.7));
    pencil.shape(oval(foot.x() + side * 7, foot.y() + 2, 16, 8), crayons().red, 2.2, theme().lead,
                 phase(progress, 0.6, 1));
}

} // namespace

Parts figureParts(const Pose &pose, QPointF neck, double scale)
{
    const auto part = [&](const char *name, int variant, const QRectF &bounds,
                          const std::function<void(Pencil &, double)> &draw) {
        return Part{QStringLiteral("%1 %2 %3").arg(name).arg(variant).arg(pose.isRobot), bounds, draw, 1, neck, scale};
    };
    return {part("head", qRound(pose.worry * 100), {-56, -102, 112, 110},
                 [=](Pencil &pencil, double progress) {
                     pencil.at({0, -37}, 1, 0, [&] { drawHead(pencil, pose, progress); });
                 }),
            part("trunk", 0, {-38, -4, 76, 102},
                 [=](Pencil &pencil, double progress) { drawTrunk(pencil, pose, progress); }),
            part("left arm", static_cast<int>(pose.left), {-92, -72, 72, 154},
                 [=](Pencil &pencil, double progress) { drawArm(pencil, pose, -1, progress); }),
            part("right arm", static_cast<int>(pose.right), {20, -72, 72, 154},
                 [=](Pencil &pencil, double progress) { drawArm(pencil, pose, 1, progress); }),
            part("left leg", pose.isRunning ? 1 : 0, {-86, 78, 82, 70},
                 [=](Pencil &pencil, double progress) { drawLeg(pencil, pose, -1, progress); }),
            part("right leg", pose.isRunning ? 1 : 0, {4, 78, 66, 70},
                 [=](Pencil &pencil, double progress) { drawLeg(pencil, pose, 1, progress); })};
}

} // namespace widgets
