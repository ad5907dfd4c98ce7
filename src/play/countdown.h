#pragma once

#include <QTimer>

#include <functional>
#include <optional>

namespace play {

/// A clock that runs only when told to, and wakes once for each second that it shows.
class Countdown : public QObject {
    Q_OBJECT
public:
    explicit Countdown(std::function<qint64()> nowMs);

    qint64 remainingMs() const;
    int remainingSeconds() const { return static_cast<int>((remainingMs() + 999) / 1000); }
    void setRemainingMs(qint64 remaining) { m_remaining = remaining; }
    bool isRunning() const { return m_runningSince.has_value(); }
    void setRunning(bool isRunning);
    /// Looks at the time, as the timer does each second.
    void check();

Q_SIGNALS:
    void ticked();
    void expired();

private:
    void schedule();

    std::function<qint64()> m_nowMs;
    qint64 m_remaining = 0;
    std::optional<qint64> m_runningSince;
    QTimer m_timer;
};

} // namespace play
