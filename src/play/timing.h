#pragma once

#include <QDate>
#include <QDeadlineTimer>

#include <functional>

namespace play {

/// Time as a match sees it, handed in so that tests can set it.
struct Timing {
    std::function<qint64()> nowMs = [] { return QDeadlineTimer::current().deadline(); };
    int computerPauseMs = 800; ///< Lets a person see their own move before the reply.
    int revealPatienceMs = 10'000;
    std::function<QDate()> today = [] { return QDate::currentDate(); };
};

} // namespace play
