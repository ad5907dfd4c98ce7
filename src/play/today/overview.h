#pragma once

#include "play/achievements.h"
#include "play/five/fiverecord.h"
#include "play/puzzle/puzzlerecord.h"
#include "play/spelling/preparing.h"

namespace play {

/// The list that a player should be working on.
struct Schoolwork {
    SpellingSetup setup;
    ListStanding standing;
    bool isUnderWay = false;
};

/// A word that is mastered, or on its way.
struct Sticker {
    QString word;
    QString picture;
    int goodDays = 0;

    bool isWon() const { return goodDays >= spelling::Progress::daysToMaster; }
};

/// All that a player has done in spelling, on every list.
struct SpellingTotals {
    std::vector<Sticker> stickers; ///< Those of the current list first, and the best of each list first.
    QSet<spelling::Day> days;
    int sittings = 0; ///< Games of Word ships are not among them.
    int tries = 0;
    int right = 0;

    int mastered() const { return static_cast<int>(std::ranges::count_if(stickers, &Sticker::isWon)); }
};

/// What there is for a player to do and what they have earned, worked out from what is stored.
struct Overview {
    std::optional<Schoolwork> schoolwork; ///< None for an adult who has no list.
    SpellingTotals spelling;
    Achievements achievements;
    /// Of the games in progress: the ships that each side has sunk or taken, and the lives that are left.
    std::optional<std::array<int, 2>> battle, stageBattle, wordShips;
    int stage = 0;
    std::optional<int> round;
    std::optional<PuzzleChoice> puzzle; ///< One in progress that is not today's.
    bool hasBegunTodaysPuzzle = false;
    std::optional<FiveRecord> five; ///< One in progress.
    bool hasHomework = false;       ///< A school has sent them a list.
};

/// For the store's thread.
Overview overviewOf(storage::Files &files, const classroom::Player &player, const QString &language, QDate today);
SpellingTotals spellingTotalsOf(storage::Files &files, const QString &playerId, const QString &firstListId = {});

} // namespace play
