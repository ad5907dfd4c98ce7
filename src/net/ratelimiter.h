#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace net {

/// Allows a burst, then a steady rate.
class RateLimiter {
public:
    RateLimiter(double burst, double perSecond) : m_burst(burst), m_perSecond(perSecond), m_left(burst)
    {
        m_sinceRefill.start();
    }

    bool allowsMore()
    {
        if (m_sinceRefill.elapsed() > 0)
            m_left = std::min(m_burst, m_left + m_perSecond * static_cast<double>(m_sinceRefill.restart()) / 1000);
        return m_left >= 1;
    }
    void spend() { --m_left; }

private:
    double m_burst;
    double m_perSecond;
    double m_left;
    QElapsedTimer m_sinceRefill;
};

} // namespace net
