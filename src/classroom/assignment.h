#pragma once

#include "classroom/player.h"

namespace classroom {

/// A list that has been set: for one player, else for one group, else for everyone.
struct Assignment {
    QString listId;
    QString playerId = {};
    QString group = {};

    bool isFor(const Player &player) const
    {
        return playerId.isEmpty() ? group.isEmpty() || group == player.group : playerId == player.id;
    }
    bool operator==(const Assignment &) const = default;
};

} // namespace classroom
