#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdlib>

namespace classroom {

/// The wrong tries at the adult's PIN since the last right one, which slow the next.
struct PinTries {
    int wrong = 0;
    qint64 lastWrongAt = 0; ///< In seconds.

    /// Two slips are free. After that the wait doubles, up to about four minutes.
    int secondsToWait(qint64 now) const
    {
        const qint64 delay = wrong < 3 ? 0 : 4 << std::min(wrong - 3, 6);
        // A clock that was set back must not lock the teacher out for days.
        return static_cast<int>(std::max<qint64>(0, delay - std::abs(now - lastWrongAt)));
    }
    PinTries after(bool isRight, qint64 now) const { return {isRight ? 0 : wrong + 1, now}; }
};

} // namespace classroom
