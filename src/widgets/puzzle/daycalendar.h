#pragma once

#include "widgets/controls/buttongrid.h"

#include <QDate>

namespace widgets {

/// A month of daily puzzles, with a star on each that is solved.
class DayCalendar : public ButtonGrid {
    Q_OBJECT

public:
    explicit DayCalendar(QWidget *parent = nullptr);

    void display(QDate month, QDate shown, QDate today, const std::function<bool(QDate)> &isSolved);
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 6}; }

Q_SIGNALS:
    void chosen(QDate day);

private:
    int columns() const override { return 7; }
    QRectF boxOf(int index) const override;
    QRectF placeAt(int slot) const;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

    QDate m_first;
    QDate m_shown;
    QDate m_today;
    std::vector<bool> m_solved;
};

} // namespace widgets
