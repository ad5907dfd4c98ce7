#include "play/seat.h"

namespace play {

ComputerSeat::ComputerSeat(Strategy strategy, Deliver play) : m_strategy(std::move(strategy)), m_play(std::move(play))
{
    m_pause.setSingleShot(true);
    QObject::connect(&m_pause, &QTimer::timeout, &m_pause, [this] { think(); });
}

void ComputerSeat::requestMove(const View &view, int pauseMs)
{
    if (m_pause.isActive() || m_job.isBusy())
        return;
    m_view = view;
    m_pause.start(pauseMs);
}

void ComputerSeat::hurry()
{
    if (m_pause.isActive())
        think();
}

void ComputerSeat::cancel()
{
    m_pause.stop();
    m_job.cancel();
}

void ComputerSeat::think()
{
    m_pause.stop();
    m_job.start([strategy = m_strategy, view = m_view](const std::atomic_bool &) { return strategy(view); }, m_play);
}

} // namespace play
