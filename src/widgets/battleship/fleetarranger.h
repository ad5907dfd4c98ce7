#pragma once

#include "play/battleship/battleshipcontroller.h"
#include "widgets/battleship/boardview.h"
#include "widgets/controls/fitlabel.h"

class QKeyEvent;

namespace widgets {

/// Lets the player move their ships on a board: drag to move and click to turn, or the same by keyboard.
class FleetArranger : public QObject {
    Q_OBJECT
public:
    FleetArranger(BoardView &board, play::BattleshipController &table);

    /// Shows the ship that is being moved at its new place.
    void addTo(BoardPicture &picture) const;
    void cancel() { m_lift.reset(); }

Q_SIGNALS:
    void changed();
    void remarked(const widgets::Message &message);

private:
    struct Lift {
        int index = 0;
        int grip = 0; ///< The cell of the ship that is held.
        battleship::Ship ship;
        bool wasMoved = false;
    };

    bool eventFilter(QObject *watched, QEvent *event) override;
    bool handleMouse(const QMouseEvent &event);
    bool handleKey(const QKeyEvent &event);
    void toggle(battleship::Cell cell);
    bool lift(battleship::Cell cell);
    void carry(Lift &lift, battleship::Cell to);
    void turn(Lift &lift);
    void drop(Lift lift);
    void describe(const Lift &lift);
    bool canArrange() const;
    battleship::Fleet fleet() const;
    std::optional<battleship::FleetError> faultOf(const Lift &lift) const;

    BoardView &m_board;
    play::BattleshipController &m_controller;
    std::optional<Lift> m_lift;
};

} // namespace widgets
