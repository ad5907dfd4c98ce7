#pragma once

#include <QElapsedTimer>
#include <QString>

#include <functional>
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

/// Medians of the milliseconds to the first paint, and of the megabytes once it has settled.
std::pair<double, double> launchOn(const QString &folder);
/// The longest that the UI thread is kept until `isDone`, and how long that takes, in milliseconds.
std::pair<double, double> waitFor(const std::function<void()> &act, const std::function<bool()> &isDone);

void battleshipStrength();
void admiralHabits();
void hangmanSolver();
void easyTrickster();
void todaysFive();
void teachersSpread();
void wordGrids();
void preview();
void voice();
void wordShips();
void puzzles();
void crowdedOdds();
void voyage();
void files();
void crowdedFolder();
void schoolYear();
void startUp();
void painting();
void memoryGrowth();

} // namespace bench
