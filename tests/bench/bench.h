#pragma once

#include <QElapsedTimer>
#include <QString>

#include <vector>

namespace bench {

class Sample {
public:
    void add(double value) { m_values.push_back(value); }
    /// Adds the milliseconds that the work takes, and gives its result.
    template <typename Work> auto time(Work work)
    {
        QElapsedTimer timer;
        timer.start();
        auto result = work();
        add(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        return result;
    }
    double mean() const;
    double standardError() const;
    double percentile(double share) const;

private:
    std::vector<double> m_values;
};

void report(const QString &what, const QString &figure);
/// As in "12.3 ms".
QString number(double value, int decimals, const char *unit = "");
double residentMegabytes(qint64 processId);

void battleshipStrength();
void admiralHabits();
void hangmanSolver();
void easyTrickster();
void classReport();
void puzzles();
void crowdedOdds();
void voyage();
void files();
void crowdedFolder();
void startUp();
void painting();
void memoryGrowth();

} // namespace bench
