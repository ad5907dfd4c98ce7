#include "widgets/battleship/boardview.h"

#include "core/count.h"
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

    if (picture.isLive != m_picture.isLive)
        setCursor(picture.isLive ? Qt::CrossCursor : Qt::ArrowCursor);
    update(areaOfChange(m_picture, picture, board()).value_or(rect()));
    m_picture = std::move(picture);
    if (const int cells = columns() * columns(); cells != count()) {
        setCount(cells);
        placeButtons();
    }
    nameCells();
}

void BoardView::setLanding(int shot, double progress)
{
    if (progress >= 1)
        m_landing.erase(shot);
    else
        m_landing[shot] = progress;
    if (shot >= core::countOf(m_picture.seen.shots()))
        return;
    const battleship::Shot &landing = m_picture.seen.shots()[shot];
    const bool sinks = landing.outcome == battleship::Outcome::Sunk;
    const double reach = board().cell * (sinks ? 1 : 0.55);
    update((sinks ? board().boxOf(landing.wreck) : board().boxOf(landing.cell))
               .adjusted(-reach, -reach, reach, reach)
               .toAlignedRect());
    if (sinks)
        update(board().stampBoxOf(landing.wreck).toAlignedRect());
    if (m_landing.empty())
        for (const battleship::Cell cell : m_picture.lastShots)
            ButtonGrid::updateButton(indexOf(cell));
}

std::vector<ShipLook> BoardView::wrecksShown() const
{
    std::vector<ShipLook> wrecks;
    for (int number = 0; const battleship::Shot &shot : m_picture.seen.shots())
        if (const auto landing = m_landing.find(number++);
            shot.outcome == battleship::Outcome::Sunk && (landing == m_landing.end() || landing->second >= 0))
            wrecks.push_back({shot.wreck.length, variantOfWreck(m_picture, shot.wreck)});
    return wrecks;
}

void BoardView::updateButton(int index)
{
    if (index < 0 || index >= count())
        return;
    const int extra = qCeil(board().cell * 0.15) + 3;
    const QRect cell = boxOf(index).toAlignedRect();
    update(cell.adjusted(-extra, -extra, extra, extra));
    if (m_picture.isLive)
        update(QRegion(0, cell.top(), width(), cell.height()) + QRect(cell.left(), 0, cell.width(), height()));
}

BoardGeometry BoardView::board() const
{
    return BoardGeometry::fitting(*this, columns());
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
    if (seen.rules().land.cells.contains(cell))
        return Wording::of(seen.rules().land.terrain);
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

void BoardView::nameCells()
{
    for (int index = 0; index < count(); ++index) {
        const battleship::Cell cell = cellOf(index);
        if (const QString name = Wording::of(cell) + ", " + stateOf(cell); name != button(index)->accessibleName())
            button(index)->setAccessibleName(name);
        const bool isOpen = m_picture.seen.open().contains(cell);
        const QString more =
            isOpen && m_picture.chances
                ? tr("Chance of a ship: %1").arg(Datum::percent(m_picture.chances->at(cell.index())).text)
            : isOpen && m_picture.notes.contains(cell) ? tr("Has your note")
                                                       : QString();
        if (more != button(index)->accessibleDescription())
            button(index)->setAccessibleDescription(more);
    }
}

void BoardView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const int aimed = !m_picture.isLive ? -1 : showsFocus() ? currentIndex() : hoveredIndex();
    paintBoard(painter, m_picture,
               {m_landing, aimed >= 0 ? std::optional(cellOf(aimed)) : std::nullopt, tr("Sunk!").toUpper()}, board(),
               event->region());
    const double unit = board().cell;
    if (showsFocus())
        drawCard(painter, boxOf(currentIndex()).adjusted(-2, -2, 3, 3), unit * 0.12, Qt::transparent,
                 QPen(theme().ink, std::max(3.0, unit * 0.085)));
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT cellPressed(cellOf(index));
    else if (index >= 0 && event->button() == Qt::RightButton)
        Q_EMIT cellNoted(cellOf(index));
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Period)
        Q_EMIT cellNoted(cellOf(currentIndex()));
    else
        ButtonGrid::keyPressEvent(event);
}

} // namespace widgets
