#pragma once

#include "widgets/look/motion.h"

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
    /// Writes them one after another.
    void writeOut() { m_writing.start(); }

    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 5 / 2}; }

private:
    void paintEvent(QPaintEvent *event) override;

    QList<Figure> m_figures;
    Motion m_writing{this, 700};
};

} // namespace widgets
