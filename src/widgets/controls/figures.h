#pragma once

#include <QLabel>

namespace widgets {

struct Figure {
    QString number;
    QString name;
};

/// A few numbers, written large, each with its name below.
class Figures : public QLabel {
    Q_OBJECT
public:
    explicit Figures(QWidget *parent = nullptr);
    void setFigures(const QList<Figure> &figures);

    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 5 / 2}; }

private:
    void paintEvent(QPaintEvent *event) override;

    QList<Figure> m_figures;
};

} // namespace widgets
