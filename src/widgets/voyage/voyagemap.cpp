#include "widgets/voyage/voyagemap.h"

#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/voyage/voyagewording.h"

#include <QAbstractButton>
#include <QMouseEvent>

namespace widgets {

VoyageMap::VoyageMap(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCount(battleship::stageCount);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT chosen(stageAt(index)); });
}

int VoyageMap::stageAt(int index) const
{
    const int column = index % columns();
    return 1 + index - column + (index / columns() % 2 == 0 ? column : columns() - 1 - column);
}

void VoyageMap::display(const play::Feats &feats, int chosen)
{
    for (int index = 0; index < count(); ++index) {
        const int stage = stageAt(index);
        m_stars.at(stage) = feats.isOpen(stage) ? feats.starsAt(stage) : -1;
        button(index)->setAccessibleName(
            QStringLiteral("%1. %2, %3")
                .arg(stage)
                .arg(VoyageWording::nameOf(stage),
                     m_stars.at(stage) < 0 ? tr("not reached yet") : tr("%n stars", nullptr, m_stars.at(stage))));
        if (stage == chosen && m_chosen != chosen)
            setCurrentIndex(index);
    }
    m_chosen = chosen;
    update();
}

QRectF VoyageMap::boxOf(int index) const
{
    const int row = index / columns();
    const QRectF chart = QRectF(rect()).adjusted(10, 8, -10, -8);
    const QSizeF size(chart.width() / columns(), chart.height() * columns() / count());
    return {chart.topLeft() + QPointF(size.width() * (index % columns()), size.height() * row), size};
}

void VoyageMap::paintSeaAndRoute(Pencil &pencil) const
{
    const QPainterPath chart = shapes::box(QRectF(rect()).adjusted(3, 3, -3, -3), 14);
    pencil.blot(chart, theme().water);
    pencil.stroke(chart, theme().lead, 2.4);
    const auto anchorage = [this](int stage) {
        const QRectF box = boxOf(stageAt(stage - 1) - 1);
        return QPointF(box.center().x(), box.top() + box.height() * 0.48);
    };
    QPainterPath route(anchorage(1));
    for (int stage = 2; stage <= count(); ++stage) {
        const QPointF from = route.currentPosition();
        const QPointF to = anchorage(stage);
        const QPointF bulge = from.y() < to.y() - 1
                                  ? QPointF(boxOf(0).width() * (to.x() > width() / 2.0 ? 0.6 : -0.6), 0)
                                  : QPointF(0, boxOf(0).height() * (stage % 2 == 0 ? 0.14 : -0.2));
        route.cubicTo(from + bulge, to + bulge, to);
    }
    const int dashes = qRound(route.length() / 15);
    for (int dash = 0; dash < dashes; ++dash)
        pencil.line(route.pointAtPercent(static_cast<double>(dash) / dashes),
                    route.pointAtPercent((dash + 0.5) / dashes), theme().accent, 2.2);
    for (int index = 0; index + columns() < count(); ++index)
        if (const QPointF corner = boxOf(index).bottomRight(); index % columns() < columns() - 1)
            pencil.stroke(shapes::waves(corner.x() - 14, corner.x() + 14, corner.y() + 8, 9), crayons().blue, 1.8);
}

void VoyageMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintSketch(painter, rect(), QStringLiteral("chart"), [this](Pencil &pencil) { paintSeaAndRoute(pencil); });
    for (int index = 0; index < count(); ++index)
        paintStage(painter, index);
}

void VoyageMap::paintStage(QPainter &painter, int index) const
{
    const int stage = stageAt(index);
    const QRectF box = boxOf(index);
    const double line = std::min(box.height() * 0.19, fontMetrics().height() * 1.05);
    const bool isFocused = showsFocus() && index == currentIndex();
    if (stage == m_chosen || isFocused || index == hoveredIndex())
        drawCard(painter, box.adjusted(2, 0, -2, 0), 12,
                 stage == m_chosen ? theme().highlight : QColor(Qt::transparent),
                 QPen(isFocused ? theme().accent : theme().lead, isFocused ? 3.5 : 1.5));
    painter.setOpacity(m_stars.at(stage) < 0 ? 0.4 : 1);
    paintPicture(painter, box.adjusted(4, 2, -4, -2 * line), islandPicture(stage));
    painter.setOpacity(1);
    drawFittedText(painter, {box.left() + 4, box.bottom() - 2 * line - 2, box.width() - 8, line}, Qt::AlignCenter,
                   QStringLiteral("%1. %2").arg(stage).arg(VoyageWording::nameOf(stage)), labelFont(line * 0.84),
                   theme().lead);
    for (int star = 0; star < 3 && m_stars.at(stage) >= 0; ++star)
        paintPicture(painter, {box.center().x() + line * (star - 1.5), box.bottom() - line - 2, line, line},
                     starPicture(star < m_stars.at(stage), star));
}

void VoyageMap::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT pressed(index);
}

} // namespace widgets
