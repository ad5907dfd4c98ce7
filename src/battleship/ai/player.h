#pragma once

#include "battleship/ai/field.h"
#include "core/names.h"

namespace battleship {

enum class Level { Cadet, Mate, Captain, Admiral };

constexpr const char *nameOf(Level value)
{
    switch (value) {
    case Level::Cadet: return "cadet";
    case Level::Mate: return "mate";
    case Level::Captain: return "captain";
    case Level::Admiral: return "admiral";
    }
    return nullptr;
}

/// The computer's next `count` targets. Equal arguments give equal targets. Only the Admiral uses the habits.
std::vector<Cell> chooseTargets(Level level, const Observation &seen, int count, std::uint64_t seed,
                                const Habits &habits = {});

/// The computer's own fleet, if the rules allow one.
std::optional<Fleet> chooseFleet(Level level, const Rules &rules, std::uint64_t seed);

/// Lets a level fire one shot at a time until the fleet is sunk.
int shotsToSink(Level level, const Rules &rules, const Fleet &fleet, std::uint64_t seed, const Habits &habits = {});

} // namespace battleship
