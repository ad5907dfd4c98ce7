#pragma once

#include "play/today/overview.h"

namespace play {

enum class Trophy : quint8 {
    FirstBattle,
    Mate,
    Captain,
    Admiral,
    Voyage,
    TenPuzzles,
    PuzzleWeek,
    FiveRounds,
    Trickster,
    Hilltop,
    WordShips,
    WordAdmiral,
    TenWords,
    HundredWords
};

struct Award {
    Trophy trophy;
    bool isWon = false;
};

/// In the order of the shelf. Those for spelling are left out for someone who does none.
std::vector<Award> awardsOf(const classroom::Player &player, const Overview &overview,
                            const std::vector<classroom::Player> &everyone);

} // namespace play
