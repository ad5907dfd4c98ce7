#include "widgets/players/progresschart.h"

#include "core/count.h"
#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"
#include "widgets/players/statisticsrows.h"

#include <numeric>

namespace widgets {

ProgressChart::ProgressChart(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

double ProgressChart::averageUpTo(int last) const
{
    const int first = std::max(0, last - 9);
    return std::accumulate(m_values.begin() + first, m_values.begin() + last + 1, 0.0) / (last - first + 1);
}

void ProgressChart::setValues(std::vector<double> values, int step)
{
    m_values = std::move(values);
    m_step = step;
    setAccessibleName(m_values.empty() ? StatisticsRows::emptyText()
                                       : tr("A dot is a game. The line is the average of ten, now %1.")
                                             .arg(Datum::decimal(averageUpTo(core::countOf(m_values) - 1)).text));
    update();
}

void ProgressChart::paintEvent(QPaintEvent *)
{
    constexpr int mostDots = 300;
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    const double line = fontMetrics().height();
    paintPanel(painter, rect(), theme().card, theme().lead, 1.6);
    drawFittedText(painter, {line, m_values.empty() ? height() / 2.0 - line : line / 3, width() - 2 * line, line * 1.5},
                   Qt::AlignCenter, accessibleName(), font(), theme().muted);
    painter.setPen(theme().muted);
    if (m_values.empty())
        return;
    const int count = core::countOf(m_values);
    const int ticks = std::clamp(qCeil(std::ranges::max(m_values) / m_step), 2, 10);
    const QRectF plot = QRectF(rect()).adjusted(line * 2.4, line * 2.2, -line * 1.5, -line * 1.8);
    const auto pointOf = [&](int index, double value) {
        return QPointF(plot.left() + plot.width() * (index + 0.5) / count,
                       plot.bottom() - plot.height() * value / (ticks * m_step));
    };
    for (int tick = 0; tick <= ticks; ++tick) {
        const double y = std::round(pointOf(0, tick * m_step).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().grid);
        painter.drawText(QRectF(0, y - line, plot.left() - line / 2, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(tick * m_step));
    }
    for (const int index : {0, count - 1})
        painter.drawText(QRectF(pointOf(index, 0) + QPointF(-2 * line, line / 3), QSizeF(4 * line, line)),
                         Qt::AlignCenter, Datum(index + 1).text);
    Pencil pencil(painter, 1);
    QPolygonF average;
    for (int index = (count - 1) % (count / mostDots + 1); index < count; index += count / mostDots + 1) {
        pencil.blot(shapes::circle(0, 0, line * pencil.between(0.15, 0.21)).translated(pointOf(index, m_values[index])),
                    theme().ink);
        average << pointOf(index, averageUpTo(index));
    }
    pencil.stroke(shapes::polyline(average), theme().accent, line * 0.18);
}

} // namespace widgets
