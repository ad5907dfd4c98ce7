#include "widgets/hangman/figure.h"

#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"

namespace widgets {
namespace {

using namespace shapes;

constexpr double lineWidth = 4.2;
constexpr double shoulderDepth = 24;
constexpr double hipDepth = 84;

void drawStickFace(Pencil &pencil, double worry)
{
    for (const double x : {-12.0, 12.0})
        pencil.blot(oval(x, -5, 3.2, 3.8), theme().lead);
    pencil.stroke(worry > 0.3 ? curve({{-12, 17}, {-6, 9}, {0, 15}, {6, 21}, {12, 13}})
                              : curve({{-13, 12}, {0, 20 - 16 * worry}, {13, 12}}),
                  theme().lead, 2.8);
}

void drawHead(Pencil &pencil, const Pose &pose, double progress)
{
    const double outline = phase(progress, 0, 0.7);
    if (pose.isRobot) {
        pencil.line({22, -36}, {28, -50}, theme().lead, 2.6, outline);
        pencil.shape(circle(30, -54, 5), crayons().red, 2, theme().lead, outline);
        pencil.stroke(box(-36, -36, 72, 72, 9), theme().lead, lineWidth, outline);
    } else if (theme().isHaunted) {
        pencil.at({}, 0.92, 0, [&] { drawPumpkin(pencil, outline); });
    } else {
        pencil.stroke(circle(0, 0, 36), theme().lead, lineWidth, outline);
    }
    pencil.withOpacity(phase(progress, 0.6, 1), [&] { drawStickFace(pencil, pose.worry); });
}

void drawArm(Pencil &pencil, Pose::Arm arm, double side, double progress)
{
    const QPointF raised(-raisedLeftHand.x(), raisedLeftHand.y());
    const QPointF hand = arm == Pose::Arm::Up ? raised : arm == Pose::Arm::Out ? QPointF(68, 8) : QPointF(50, 64);
    const QPointF elbow = arm == Pose::Arm::Up    ? QPointF(62, 18)
                          : arm == Pose::Arm::Out ? QPointF(40, 40)
                                                  : QPointF(32, 28);
    pencil.stroke(curve({{0, shoulderDepth}, {side * elbow.x(), elbow.y()}, {side * hand.x(), hand.y()}}), theme().lead,
                  lineWidth, progress);
}

void drawLeg(Pencil &pencil, bool isRunning, double side, double progress)
{
    const QPointF foot = !isRunning ? QPointF(side * 32, soleDepth)
                         : side < 0 ? QPointF(-58, 112)
                                    : QPointF(36, soleDepth);
    const QPointF knee = !isRunning ? QPointF(side * 22, 108) : side < 0 ? QPointF(-20, 130) : QPointF(44, 98);
    pencil.stroke(curve({{0, hipDepth}, knee, foot}), theme().lead, lineWidth, progress);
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
            part("trunk", 0, {-8, -6, 16, 96},
                 [](Pencil &pencil, double progress) {
                     pencil.line({}, {0, hipDepth}, theme().lead, lineWidth, progress);
                 }),
            part("left arm", static_cast<int>(pose.left), {-76, -66, 82, 138},
                 [=](Pencil &pencil, double progress) { drawArm(pencil, pose.left, -1, progress); }),
            part("right arm", static_cast<int>(pose.right), {-6, -66, 82, 138},
                 [=](Pencil &pencil, double progress) { drawArm(pencil, pose.right, 1, progress); }),
            part("left leg", pose.isRunning ? 1 : 0, {-66, 78, 72, 70},
                 [=](Pencil &pencil, double progress) { drawLeg(pencil, pose.isRunning, -1, progress); }),
            part("right leg", pose.isRunning ? 1 : 0, {-6, 78, 56, 70},
                 [=](Pencil &pencil, double progress) { drawLeg(pencil, pose.isRunning, 1, progress); })};
}

} // namespace widgets
