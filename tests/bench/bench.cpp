#include "bench/bench.h"

#include "support/suites.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>

namespace bench {

double Sample::mean() const
{
    return std::accumulate(m_values.begin(), m_values.end(), 0.0) / static_cast<double>(m_values.size());
}

double Sample::standardError() const
{
    const double centre = mean();
    const double squares = std::accumulate(m_values.begin(), m_values.end(), 0.0, [centre](double sum, double value) {
        return sum + (value - centre) * (value - centre);
    });
    return std::sqrt(squares) / static_cast<double>(m_values.size());
}

double Sample::percentile(double share) const
{
    std::vector<double> sorted = m_values;
    std::ranges::sort(sorted);
    return sorted.at(std::lround(share * static_cast<double>(sorted.size() - 1)));
}

void report(const QString &what, const QString &figure)
{
    std::cout << what.leftJustified(62).toStdString() << figure.toStdString() << '\n' << std::flush;
}

QString number(double value, int decimals, const char *unit)
{
    return (QString::number(value, 'f', decimals) + u' ' + unit).trimmed();
}

double residentMegabytes(qint64 processId)
{
    const QByteArray status = tests::readFile(QStringLiteral("/proc/%1/status").arg(processId));
    return status.mid(status.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
}

} // namespace bench
