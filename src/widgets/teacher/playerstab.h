#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

struct PlayersTabExits {
    std::function<void()> close;

    std::function<void()> enrolled; ///< A register has been added.
};

QWidget *makePlayersTab(storage::PlayerDirectory &players, QWidget *parent, const PlayersTabExits &exits);

} // namespace widgets
