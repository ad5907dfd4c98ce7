#pragma once

#include "battleship/ai/player.h"
#include "battleship/coach.h"
#include "battleship/puzzle/generator.h"

namespace battleship {

constexpr int stageCount = 12;

/// What earns a star.
enum class Goal { Win, FinishWounded, FollowLines, SpreadOut, WasteNothing, NoHints, Solve, FewHints };

struct Stage {
    std::array<Goal, 3> goals;
    Rules rules = {}; ///< With the player's fleet.
    std::vector<int> rivalLengths = {};
    Level level = Level::Cadet;
    int starter = 0;
    /// In place of a battle. Its seed is drawn for each try.
    std::optional<puzzle::Recipe> puzzle = {};
};

/// They are numbered from 1, and players' stars are stored by that number.
const Stage &stageNumbered(int number);

/// How a stage went.
struct Passage {
    bool isWon = false;
    int hints = 0;
    Coaching coaching = {};

    bool meets(Goal goal) const;
    int starsIn(const Stage &stage) const;
    /// A win does, and so does a loss with both other stars.
    bool opensNext(const Stage &stage) const { return isWon || starsIn(stage) == 2; }
};

} // namespace battleship
