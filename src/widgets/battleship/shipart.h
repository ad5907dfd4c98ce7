#pragma once

#include "widgets/look/sketch.h"

namespace widgets {

/// A cell's side in the units that ships and marks are drawn in.
constexpr double cellUnits = 50;

struct ShipLook {
    enum class State : quint8 { Afloat, OwnWreck, EnemyWreck };

    int length = 1;
    int variant = 0; ///< Ships of one length differ by it.
    State state = State::Afloat;

    QString key() const
    {
        return QStringLiteral("ship %1 %2 %3").arg(length).arg(variant).arg(static_cast<int>(state));
    }
    /// A wreck has lost its colours.
    QColor paint(const QColor &colour) const { return state == State::Afloat ? colour : crayons().grey; }
};

/// From above, bow to the right, around the origin.
void drawShip(Pencil &pencil, const ShipLook &look);

} // namespace widgets
