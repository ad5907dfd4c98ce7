#pragma once

#include <QList>
#include <QStringList>

namespace hangman {

/// A local date, as its Julian day.
using Day = int;

/// One try at writing a word from memory.
struct Attempt {
    QString word;
    Day day = 0;
    QString misspelling = {}; ///< Empty if it was right.
    bool hadSecondLook = false;
};

/// How one player is getting on with spelling one word.
struct SpellingProgress {
    static constexpr int daysToMaster = 3;

    int tries = 0;
    int right = 0;
    QList<Day> daysTried = {}; ///< The latest few.
    int goodDays = 0;          ///< Since the last miss: days whose first try was right with no second look.
    Day due = 0;
    QStringList misspellings = {}; ///< The latest few, newest last.

    void add(const Attempt &attempt);
    bool isMastered() const { return goodDays >= daysToMaster; }
    bool isDue(Day today) const;
    int misses() const { return tries - right; }
    bool operator==(const SpellingProgress &) const = default;
};

} // namespace hangman
