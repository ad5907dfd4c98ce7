#include "widgets/controls/figures.h"

#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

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
    for (const auto &[number, name] : std::as_const(m_figures)) {
        const QRectF box = column.adjusted(3, 0, -3, 0);
        const double digits = std::min({(height() - line) * 0.92, line * 3.2, column.width() * 0.36});
        const double top = (height() - line - digits * 1.1) / 2;
        drawFittedText(painter, {box.left(), top, box.width(), digits * 1.1}, Qt::AlignHCenter, number,
                       headingFont(digits), theme().ink);
        drawFittedText(painter, {box.left(), top + digits * 1.1 - 2, box.width(), line}, Qt::AlignHCenter, name,
                       labelFont(fontInfo().pixelSize()), theme().lead);
        column.translate(column.width(), 0);
    }
}

} // namespace widgets
