#include "play/countdown.h"

namespace play {

Countdown::Countdown(std::function<qint64()> nowMs) : m_nowMs(std::move(nowMs))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        check();
        if (isRunning()) {
            schedule();
            Q_EMIT ticked();
        }
    });
}

qint64 Countdown::remainingMs() const
{
    return std::max<qint64>(0, m_runningSince ? m_remaining - (m_nowMs() - *m_runningSince) : m_remaining);
}

void Countdown::setRunning(bool isRunning)
{
    if (isRunning == this->isRunning())
        return;
    m_remaining = remainingMs();
    m_runningSince = isRunning ? std::optional(m_nowMs()) : std::nullopt;
    if (isRunning)
        schedule();
    else
        m_timer.stop();
}

void Countdown::schedule()
{
    m_timer.start(static_cast<int>((remainingMs() - 1) % 1000 + 1));
}

void Countdown::check()
{
    if (!isRunning() || remainingMs() > 0)
        return;
    setRunning(false);
    Q_EMIT expired();
}

} // namespace play
