#pragma once

#include "widgets/hangman/parts.h"

namespace widgets {

/// The stick figure of the Hangman pictures. It is nobody: it has no skin, hair or clothes. The computer's has a square
/// head.
struct Pose {
    enum class Arm : quint8 { Down, Out, Up };

    double worry = 0; ///< From -1 (delighted) to 1.
    Arm left = Arm::Down;
    Arm right = Arm::Down;
    bool isRunning = false;
    bool isRobot = false;
};

/// From the neck, which is the origin.
constexpr double soleDepth = 142;
constexpr QPointF raisedLeftHand(-56, -58);

/// The head, the trunk, each arm and each leg.
Parts figureParts(const Pose &pose, QPointF neck = {}, double scale = 1);

} // namespace widgets
