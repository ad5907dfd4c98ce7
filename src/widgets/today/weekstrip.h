#pragma once

#include "spelling/progress.h"
#include <QDate>
#include <QLabel>
#include <QSet>
#include <array>

namespace widgets {

/// Monday to Sunday, with a tick on each day of practice. A day that was missed is simply blank.
class WeekStrip : public QLabel {
    Q_OBJECT

public:
    explicit WeekStrip(QWidget *parent = nullptr) : QLabel(parent) {}

    void display(QDate today, const QSet<spelling::Day> &practised);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 5 / 2}; }

private:
    void paintEvent(QPaintEvent *event) override;

    int m_today = 0;
    std::array<bool, 7> m_isDone{};
};

} // namespace widgets
