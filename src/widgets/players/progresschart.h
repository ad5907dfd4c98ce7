#pragma once

#include <QWidget>

#include <vector>

namespace widgets {

/// A dot for each of a player's games, oldest first, and a line for the average of the last ten.
class ProgressChart : public QWidget {
    Q_OBJECT
public:
    explicit ProgressChart(QWidget *parent = nullptr);
    /// The axis runs from zero to a multiple of `step`.
    void setValues(std::vector<double> values, int step);

private:
    void paintEvent(QPaintEvent *event) override;
    double averageUpTo(int last) const;

    std::vector<double> m_values;
    int m_step = 1;
};

} // namespace widgets
