#pragma once

#include "spelling/sitting.h"
#include "widgets/look/motion.h"

#include <QLabel>

namespace widgets {

/// A sitting's progress: the picture that its words build and, where no stages are shown, a star for each word.
class SittingScene : public QLabel {
    Q_OBJECT

public:
    explicit SittingScene(QWidget *parent = nullptr);

    void display(const spelling::Sitting &sitting, int picture);
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    enum class Mark : quint8 { Waiting, Tried, Star };

    void paintEvent(QPaintEvent *event) override;
    /// Gives the height that they take.
    double paintMarks(QPainter &painter) const;

    std::vector<Mark> m_marks;
    int m_picture = 0;
    int m_builtBefore = 0;
    int m_built = 0;
    bool m_isFinished = false;
    bool m_isSecret = false;
    Motion m_building{this, 800};
};

} // namespace widgets
