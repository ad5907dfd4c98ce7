#pragma once

#include "play/wordships/shipscontroller.h"
#include "widgets/window/panel.h"

namespace widgets {

/// What New game asks before Word ships: the rival, and a list for each child.
class ShipsPanel {
    Q_DECLARE_TR_FUNCTIONS(ShipsPanel)

public:
    static void fill(Panel &panel, play::ShipsController &ships, storage::PlayerDirectory &players,
                     const storage::ListLibrary &lists);

private:
    static QString about(battleship::Level level);
};

} // namespace widgets
