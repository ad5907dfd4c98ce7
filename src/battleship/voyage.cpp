#include "battleship/voyage.h"

#include "battleship/maps.h"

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
    const auto on = [](Map map, std::vector<int> lengths, std::initializer_list<bool Rules::*> switches = {}) {
        Rules rules = rulesOn(map).withFleet(std::move(lengths));
        for (bool Rules::*isOn : switches)
            rules.*isOn = true;
        return rules;
    };
    static const std::array<Stage, stageCount> stages{{
        {{Win, FinishWounded, NoHints}, on(Map::Harbour, {4, 3, 3, 2, 2}), {3}, Cadet},
        {{Win, FollowLines, FinishWounded}, on(Map::GullRock, {4, 3, 3, 2, 2}), {4, 4}, Cadet},
        puzzleStage(6, Grade::Easy),
        {{Win, SpreadOut, FinishWounded}, on(Map::Sandbanks, {3, 3, 2, 2, 2}), {5, 4, 3}, Mate},
        {{Win, WasteNothing, FollowLines}, on(Map::Narrows, {4, 3, 2, 2}, {&Rules::apart}), {4, 3, 3}, Mate},
        {{Win, FollowLines, SpreadOut}, on(Map::Cove, {4, 3, 2}, {&Rules::shootAgain}), {4, 3, 3, 3}, Mate, 1},
        puzzleStage(8, Grade::Medium),
        {{Win, FinishWounded, WasteNothing}, on(Map::CannonPoint, {4, 3, 3, 2}, {&Rules::salvo}), {4, 3, 3, 2}, Mate},
        {{Win, WasteNothing, FinishWounded},
         on(Map::IceField, Rules::russian().lengths, {&Rules::apart, &Rules::shootAgain}),
         {4, 3, 3, 2, 2, 2, 1},
         Captain},
        {{Win, SpreadOut, WasteNothing}, on(Map::KrakenDeep, {2, 2, 2}), {5, 4, 4, 3, 3}, Captain},
        puzzleStage(10, Grade::Hard),
        // On open sea, where the Admiral knows the player's habits.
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
