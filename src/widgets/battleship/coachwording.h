#pragma once

#include "battleship/coach.h"

#include <QCoreApplication>

namespace widgets {

/// What the coach says.
class CoachWording {
    Q_DECLARE_TR_FUNCTIONS(CoachWording)

public:
    /// Of one shot, whose basis is outlined on the board.
    static QString reasonFor(battleship::Fault fault);
    /// Of a whole game; empty if there is nothing to learn from it.
    static QString lessonOf(const battleship::Coaching &coaching);
};

} // namespace widgets
