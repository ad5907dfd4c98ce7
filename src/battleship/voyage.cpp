#include "battleship/voyage.h"

#include <algorithm>

namespace battleship {

const Stage &stageNumbered(int number)
{
    using enum Goal;
    using enum Level;
    using puzzle::Grade;
    const auto puzzleStage = [](int size, Grade grade) {
        return Stage{.goals = {Solve, FewHints, NoHints}, .puzzle = puzzle::Recipe{size, grade}};
    };
    static const std::array<Stage, stageCount> stages{{
        {{Win, FinishWounded, NoHints}, {5, {4, 3, 3, 2, 2}}, {3}, Cadet},
        {{Win, FollowLines, FinishWounded}, {6, {4, 3, 3, 2}}, {4, 4}, Cadet},
        puzzleStage(6, Grade::Easy),
        {{Win, SpreadOut, FinishWounded}, {7, {3, 3, 2, 2}}, {4, 3}, Mate},
        {{Win, WasteNothing, FollowLines}, {8, {4, 3, 2, 2}, true}, {4, 3, 3}, Mate},
        {{Win, FollowLines, SpreadOut}, {8, {4, 3, 2}, false, true}, {4, 3, 3, 3}, Mate, 1},
        puzzleStage(8, Grade::Medium),
        {{Win, FinishWounded, WasteNothing}, {8, {4, 3, 3, 2}, false, false, true}, {4, 3, 3, 2}, Mate},
        {{Win, WasteNothing, FinishWounded}, Rules::russian(), {4, 3, 3, 2, 2, 2, 1}, Captain},
        {{Win, SpreadOut, WasteNothing}, {9, {3, 2, 2}}, {5, 4, 4, 3, 3}, Captain},
        puzzleStage(10, Grade::Hard),
        {{Win, SpreadOut, NoHints}, {}, Rules().lengths, Admiral},
    }};
    return stages.at(number - 1);
}

bool Passage::meets(Goal goal) const
{
    constexpr int slipsForgiven = 2;
    // With the odds on show, following them is no feat.
    const auto atMost = [this](Fault fault, int times) { return hints == 0 && coaching.countOf(fault) <= times; };
    switch (goal) {
    case Goal::Win:
    case Goal::Solve: return isWon;
    case Goal::FinishWounded: return atMost(Fault::LeftWounded, 0);
    case Goal::FollowLines: return atMost(Fault::LeftLine, 0);
    case Goal::SpreadOut: return atMost(Fault::TooDense, slipsForgiven);
    case Goal::WasteNothing: return atMost(Fault::NoRoom, 0);
    case Goal::NoHints: return hints == 0;
    case Goal::FewHints: return hints <= slipsForgiven;
    }
    return false;
}

int Passage::starsIn(const Stage &stage) const
{
    return static_cast<int>(std::ranges::count_if(stage.goals, [this](Goal goal) { return meets(goal); }));
}

} // namespace battleship
