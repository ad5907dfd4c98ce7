#pragma once

#include "widgets/battleship/remarks.h"

#include <QLabel>

namespace widgets {

/// The computer's face, with what it says in a bubble to its left, or above it where there is more room.
class RivalView : public QLabel {
    Q_OBJECT
public:
    explicit RivalView(QWidget *parent);
    void display(const Remark &remark);

private:
    void paintEvent(QPaintEvent *event) override;

    void paintUpright(QPainter &painter) const;

    Remark m_remark;
};

} // namespace widgets
