#pragma once

#include "classroom/lessons.h"

#include <QLabel>

namespace widgets {

/// The kinds of mistake that several pupils share, each with what was written and by how many.
class LessonsNote : public QLabel {
    Q_OBJECT

public:
    static constexpr std::size_t mostLessons = 3;

    using QLabel::QLabel;
    void display(const std::vector<classroom::Lesson> &lessons);
    QSize sizeHint() const override { return {0, static_cast<int>(m_lines.size()) * fontMetrics().height() * 5 / 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;

    QList<QStringList> m_lines;
};

} // namespace widgets
