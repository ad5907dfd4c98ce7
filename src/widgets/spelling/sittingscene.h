#pragma once

#include "spelling/sitting.h"
#include "widgets/look/motion.h"

#include <QLabel>

namespace widgets {

/// A sitting's progress: a star for each word, and a child who collects balloons.
class SittingScene : public QLabel {
    Q_OBJECT

public:
    explicit SittingScene(QWidget *parent = nullptr);

    void display(const spelling::Sitting &sitting);
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    enum class Mark : quint8 { Waiting, Tried, Star };

    void paintEvent(QPaintEvent *event) override;
    /// Gives the height that they take.
    double paintMarks(QPainter &painter) const;

    std::vector<Mark> m_marks;
    int m_balloons = 1;
    Motion m_cheering{this, 700};
};

} // namespace widgets
