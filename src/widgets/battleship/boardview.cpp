#include "widgets/battleship/boardview.h"

#include "widgets/controls/datatable.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>

#include <algorithm>

namespace widgets {

BoardView::BoardView(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT cellPressed(cellOf(index)); });
}

void BoardView::setPicture(BoardPicture picture)
{
    const bool hadChances = m_picture.chances.has_value();
    if (picture.lastShots != m_picture.lastShots)
        m_landing.finish();
    update(areaOfChange(m_picture, picture, board()).value_or(rect()));
    m_picture = std::move(picture);
    if (const int cells = columns() * columns(); cells != count()) {
        setCount(cells);
        placeButtons();
    }
    nameCells(hadChances);
}

void BoardView::animate()
{
    QRectF area;
    for (const battleship::Cell cell : m_picture.lastShots) {
        const auto wreck = battleship::shipIndexAt(m_picture.seen.wrecks(), cell);
        area |= wreck ? board().boxOf(m_picture.seen.wrecks().at(*wreck)) : board().boxOf(cell);
    }
    const double spray = board().cell * 0.6;
    m_landing.start(area.adjusted(-spray, -spray, spray, spray).toAlignedRect());
}

void BoardView::setTarget(bool isTarget)
{
    if (std::exchange(m_isTarget, isTarget) == isTarget)
        return;
    updateButton(hoveredIndex());
    setCursor(isTarget ? Qt::CrossCursor : Qt::ArrowCursor);
}

BoardGeometry BoardView::board() const
{
    constexpr int margin = 6;
    const int band = fontMetrics().height();
    const int cell = std::max(1, (std::min(width(), height()) - band - margin) / columns());
    const int side = cell * columns() + band + margin;
    return {QPoint((width() - side) / 2 + band, (height() - side) / 2 + band), static_cast<double>(cell), columns()};
}

battleship::Cell BoardView::cellAt(QPointF position) const
{
    const QPointF inCells = (position - board().origin) / board().cell;
    return {qFloor(inCells.x()), qFloor(inCells.y())};
}

QString BoardView::stateOf(battleship::Cell cell) const
{
    const battleship::Observation &seen = m_picture.seen;
    const auto ship = battleship::shipIndexAt(m_picture.fleet, cell);
    QString shipName = ship ? Wording::ship(m_picture.fleet.at(*ship).length) : QString();
    if (!m_picture.cover.isEmpty())
        return tr("hidden");
    if (const auto wreck = battleship::shipIndexAt(seen.wrecks(), cell))
        return tr("sunk %1", "%1 is a kind of ship").arg(Wording::ship(seen.wrecks().at(*wreck).length));
    if (seen.hits().contains(cell))
        return ship ? tr("hit %1", "%1 is a kind of ship").arg(shipName) : tr("hit");
    if (seen.misses().contains(cell))
        return tr("miss");
    if (ship)
        return shipName;
    if (std::ranges::count(m_picture.marked, cell) > 0)
        return tr("marked");
    return m_picture.fleet.empty() && seen.open().contains(cell) ? tr("unknown") : tr("water");
}

void BoardView::nameCells(bool hadChances)
{
    for (int index = 0; index < count(); ++index) {
        const battleship::Cell cell = cellOf(index);
        if (const QString name = Wording::of(cell) + ", " + stateOf(cell); name != button(index)->accessibleName())
            button(index)->setAccessibleName(name);
        if (m_picture.chances && m_picture.seen.open().contains(cell))
            button(index)->setAccessibleDescription(
                tr("Chance of a ship: %1").arg(Datum::percent(m_picture.chances->at(cell.index())).text));
        else if (hadChances)
            button(index)->setAccessibleDescription({});
    }
}

void BoardView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    paintBoard(painter, m_picture, board(), event->region(), m_landing.progress());
    const SmoothPainting smooth(painter);
    const double unit = board().cell;
    if (m_isTarget && hoveredIndex() >= 0 && m_picture.seen.open().contains(cellOf(hoveredIndex())))
        drawCard(painter, boxOf(hoveredIndex()), unit * 0.1, faded(theme().ink, 0.1), QPen(theme().ink, 1.5));
    if (showsFocus())
        drawCard(painter, boxOf(currentIndex()).adjusted(-2, -2, 3, 3), unit * 0.12, Qt::transparent,
                 QPen(theme().ink, std::max(3.0, unit * 0.085)));
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT cellPressed(cellOf(index));
}

} // namespace widgets
