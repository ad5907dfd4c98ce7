#include "widgets/controls/figures.h"

#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"

namespace widgets {

Figures::Figures(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
}

void Figures::setFigures(const QList<Figure> &figures)
{
    m_figures = figures;
    QStringList spoken;
    for (const auto &[number, name] : figures)
        spoken << Wording::labelled(name, number);
    setText(spoken.join(u". "));
}

void Figures::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height();
    QRectF column(0, 0, static_cast<double>(width()) / std::max<qsizetype>(1, m_figures.size()), height());
    const auto written = static_cast<qsizetype>(m_writing.progress() * static_cast<double>(m_figures.size()));
    for (const Figure &figure : m_figures.first(written)) {
        const QRectF box = column.adjusted(3, 0, -3, 0);
        const double digits = std::min({(height() - line) * 0.92, line * 3.2, column.width() * 0.36});
        const double top = (height() - line - digits * 1.1) / 2;
        const QRect place = QRectF(box.left(), top, box.width(), digits * 1.1).toRect();
        paintSketch(painter, place, "figure " + figure.number, [&](Pencil &pencil) {
            pencil.write({place.width() / 2.0, place.height() / 2.0}, figure.number,
                         fitted(headingFont(digits), figure.number, place.width()), theme().ink);
        });
        drawFittedText(painter, {box.left(), top + digits * 1.1 - 2, box.width(), line}, Qt::AlignHCenter, figure.name,
                       labelFont(fontInfo().pixelSize()), theme().lead);
        column.translate(column.width(), 0);
    }
}

} // namespace widgets
