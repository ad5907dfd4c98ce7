#include "widgets/battleship/fleetarranger.h"

#include "widgets/controls/wording.h"

#include <QKeyEvent>

namespace widgets {

using battleship::Cell;

FleetArranger::FleetArranger(BoardView &board, play::BattleshipController &table) : m_board(board), m_controller(table)
{
    board.installEventFilter(this);
    connect(&board, &ButtonGrid::pressed, this, [this](int index) { toggle(m_board.cellOf(index)); });
}

bool FleetArranger::canArrange() const
{
    return m_controller.match() != nullptr && m_controller.match()->canArrange();
}

battleship::Fleet FleetArranger::fleet() const
{
    return m_controller.match()->visibleFleet(m_controller.match()->viewer()).value_or(battleship::Fleet());
}

std::optional<battleship::FleetError> FleetArranger::faultOf(const Lift &lift) const
{
    battleship::Fleet moved = fleet();
    moved.at(lift.index) = lift.ship;
    return battleship::checkFleet(m_controller.match()->setup().rules, moved);
}

void FleetArranger::addTo(BoardPicture &picture) const
{
    if (!m_lift || !canArrange())
        return;
    picture.fleet.at(m_lift->index) = m_lift->ship;
    picture.lifted = m_lift->index;
    picture.isLiftedLegal = !faultOf(*m_lift);
}

bool FleetArranger::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: return canArrange() && handleMouse(*static_cast<QMouseEvent *>(event));
    case QEvent::KeyPress: return canArrange() && handleKey(*static_cast<QKeyEvent *>(event));
    default: return false;
    }
}

bool FleetArranger::handleMouse(const QMouseEvent &event)
{
    const Cell cell = m_board.cellAt(event.position());
    if (event.type() == QEvent::MouseMove) {
        m_board.setCursor(battleship::shipIndexAt(fleet(), cell) || m_lift ? Qt::OpenHandCursor : Qt::ArrowCursor);
        if (m_lift && event.buttons() != Qt::NoButton && cell != m_lift->ship.cell(m_lift->grip)) {
            carry(*m_lift, cell);
            describe(*m_lift);
        }
    } else if (event.type() != QEvent::MouseButtonRelease) {
        // The keys must follow the mouse here, or R and Space would go to the other grid.
        if (cell.isOn(m_board.board().size))
            m_board.setCurrentIndex(m_board.indexOf(cell));
        m_board.hideCursor();
        m_board.focusCurrent();
        if (m_lift && event.button() == Qt::RightButton)
            turn(*m_lift);
        else
            lift(cell);
        Q_EMIT changed();
    } else if (m_lift && event.buttons() == Qt::NoButton) {
        if (!m_lift->wasMoved)
            turn(*m_lift);
        drop(*m_lift);
    }
    return true;
}

bool FleetArranger::handleKey(const QKeyEvent &event)
{
    static const QMap<int, Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event.key() == Qt::Key_R && !m_lift && lift(m_board.cellOf(m_board.currentIndex())) && m_lift) {
        turn(*m_lift);
        drop(*m_lift);
        return true;
    }
    if (!m_lift)
        return false;
    Lift &held = *m_lift;
    if (event.key() == Qt::Key_Escape) {
        cancel();
        Q_EMIT changed();
        Q_EMIT remarked({tr("The ship is back where it was.")});
        return true;
    }
    if (event.key() == Qt::Key_R) {
        turn(held);
    } else if (steps.contains(event.key())) {
        const Cell grip = held.ship.cell(held.grip);
        carry(held, {grip.column + steps[event.key()].column, grip.row + steps[event.key()].row});
    } else {
        return false;
    }
    m_board.setCurrentIndex(m_board.indexOf(held.ship.cell(held.grip)));
    describe(held);
    return true;
}

void FleetArranger::toggle(Cell cell)
{
    if (!canArrange())
        return;
    if (m_lift) {
        // A screen reader picks up at one cell and puts down at another.
        carry(*m_lift, cell);
        drop(*m_lift);
    } else if (lift(cell)) {
        Q_EMIT changed();
        Q_EMIT remarked({tr("Ship picked up."), tr("The arrow keys move it, R turns it and Space puts it down.")});
    }
}

bool FleetArranger::lift(Cell cell)
{
    const battleship::Fleet ships = fleet();
    m_lift.reset();
    if (const auto index = battleship::shipIndexAt(ships, cell)) {
        const battleship::Ship &ship = ships.at(*index);
        m_lift = Lift{*index, cell.column - ship.start.column + cell.row - ship.start.row, ship};
    }
    return m_lift.has_value();
}

void FleetArranger::carry(Lift &lift, Cell to)
{
    battleship::Ship &ship = lift.ship;
    const int size = m_board.board().size;
    const Cell before = ship.start;
    const int along = std::clamp((ship.vertical ? to.row : to.column) - lift.grip, 0, size - ship.length);
    const int across = std::clamp(ship.vertical ? to.column : to.row, 0, size - 1);
    ship.start = ship.vertical ? Cell{across, along} : Cell{along, across};
    lift.wasMoved = lift.wasMoved || ship.start != before;
}

void FleetArranger::turn(Lift &lift)
{
    const Cell pivot = lift.ship.cell(lift.grip);
    lift.ship.vertical = !lift.ship.vertical;
    lift.wasMoved = true;
    carry(lift, pivot);
    // If that runs into another ship, it slides along its new line while still covering the pivot.
    for (Lift slid{lift.index, 0, lift.ship, true}; slid.grip < slid.ship.length && faultOf(lift); ++slid.grip)
        if (carry(slid, pivot); !faultOf(slid))
            lift = slid;
}

void FleetArranger::describe(const Lift &lift)
{
    const auto fault = faultOf(lift);
    const QString place = tr("From %1 to %2.").arg(Wording::of(lift.ship.start), Wording::of(lift.ship.end()));
    Q_EMIT changed();
    Q_EMIT remarked(fault ? Message{Wording::of(*fault), place, true} : Message{{}, place});
}

void FleetArranger::drop(Lift lift)
{
    m_lift.reset();
    const auto fault = m_controller.match()->moveShip(lift.index, lift.ship);
    Q_EMIT changed();
    if (fault)
        Q_EMIT remarked({Wording::of(*fault), tr("The ship is back where it was."), true});
    else
        Q_EMIT remarked(
            {tr("Ship placed."), tr("From %1 to %2.").arg(Wording::of(lift.ship.start), Wording::of(lift.ship.end()))});
}

} // namespace widgets
