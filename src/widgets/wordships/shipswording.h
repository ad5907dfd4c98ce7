#pragma once

#include "play/wordships/shipscontroller.h"
#include "widgets/battleship/remarks.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/resultcard.h"

namespace widgets {

/// A game of Word ships in words, for the person at the screen.
class ShipsWording {
    Q_DECLARE_TR_FUNCTIONS(ShipsWording)

public:
    explicit ShipsWording(const play::ShipsController &ships)
        : m_ships(ships), m_game(ships.record()->game), m_side(ships.sideAtScreen())
    {
    }

    static QString title() { return tr("Word ships"); }
    Message status() const;
    /// The sentence or clue of the ship that is being named.
    QString clue() const;
    QString tip() const;
    QString listTitle() const;
    Remark remark() const;
    Outcome outcome() const;

private:
    /// Null before that side has moved.
    const wordships::Event *lastOf(int side) const;
    QString wordIn(const wordships::Event &event) const;
    QString nameOf(int side) const;
    QString ownNews() const;
    QString rivalsNews() const;

    const play::ShipsController &m_ships;
    const wordships::Game &m_game;
    int m_side;
};

} // namespace widgets
