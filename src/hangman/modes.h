#pragma once

#include "core/names.h"

namespace hangman {

enum class Mode { Solo, Practice, Trickster, Duel, Challenge };

/// All that a mode means. The match, the statistics and the pages ask this, never which mode it is.
struct ModeRules {
    enum class Word { Shuffled, DueFirst, Dodging, Typed };
    enum class Guessers { Player, Both, NotTheSetter };

    const char *name = nullptr;
    Word word = Word::Shuffled;
    Guessers guessers = Guessers::Player;

    bool isSpoken = false;      ///< The word may be heard before it is found.
    bool teaches = false;       ///< The result moves the word's practice card.
    bool climbsHilltop = false; ///< With the usual lives and a built-in list.

    constexpr bool usesList() const { return word != Word::Typed; }
    /// Whether a word that gave trouble is dealt again.
    constexpr bool bringsBack(bool isOwnList) const { return word == Word::DueFirst || (teaches && isOwnList); }
    constexpr bool dodges() const { return word == Word::Dodging; }
    constexpr bool hasRival() const { return guessers != Guessers::Player; }
    constexpr bool isRace() const { return guessers == Guessers::Both; }
    constexpr bool hasSetter() const { return guessers == Guessers::NotTheSetter; }
    constexpr int guesserCount() const { return isRace() ? 2 : 1; }
};

constexpr ModeRules rulesOf(Mode mode)
{
    using Word = ModeRules::Word;
    using Guessers = ModeRules::Guessers;
    switch (mode) {
    case Mode::Solo: return {.name = "solo", .teaches = true, .climbsHilltop = true};
    case Mode::Practice: return {.name = "practice", .word = Word::DueFirst, .isSpoken = true, .teaches = true};
    case Mode::Trickster: return {.name = "trickster", .word = Word::Dodging};
    case Mode::Duel: return {.name = "duel", .guessers = Guessers::Both};
    case Mode::Challenge: return {.name = "challenge", .word = Word::Typed, .guessers = Guessers::NotTheSetter};
    }
    return {};
}

constexpr const char *nameOf(Mode mode)
{
    return rulesOf(mode).name;
}

/// What is played unless another is chosen: alone, and between two computers.
constexpr Mode usualMode = Mode::Solo;

constexpr Mode usualNetworkMode = Mode::Duel;

} // namespace hangman
