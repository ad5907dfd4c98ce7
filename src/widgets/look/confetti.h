#pragma once

#include "widgets/look/motion.h"

#include <QWidget>

namespace widgets {

/// Celebrates a win over part of a page. Clicks pass through it.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget *page);
    void burstOver(const QWidget *part);

private:
    void paintEvent(QPaintEvent *event) override;

    Motion m_motion{this, 1500};
};

} // namespace widgets
