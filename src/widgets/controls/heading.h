#pragma once

#include <QLabel>

namespace widgets {

/// A title in sketched letters, which grows with the type around it and shrinks to fit.
class Heading : public QLabel {
    Q_OBJECT
public:
    explicit Heading(QWidget *parent = nullptr);

    QSize sizeHint() const override { return {0, fontMetrics().height() * 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace widgets
