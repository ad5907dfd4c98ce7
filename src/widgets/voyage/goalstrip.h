#pragma once

#include "battleship/voyage.h"

#include <QLabel>

namespace widgets {

/// A stage's three stars while it is played. A goal that can no longer be met is struck out.
class GoalStrip : public QLabel {
    Q_OBJECT

public:
    explicit GoalStrip(QWidget *parent = nullptr);

    /// It hides itself for stage 0.
    void display(int stage, battleship::Passage soFar);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 3}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;

    std::vector<std::pair<battleship::Goal, bool>> m_goals;
};

} // namespace widgets
