#pragma once

#include "spelling/sitting.h"

#include <QLabel>

namespace widgets {

/// The three steps of learning a word, with the current word's coloured in.
class StageStrip : public QLabel {
    Q_OBJECT

public:
    explicit StageStrip(QWidget *parent = nullptr);

    void display(spelling::Stage stage);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 9 / 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;

    spelling::Stage m_stage = spelling::Stage::Meet;
};

} // namespace widgets
