#pragma once

#include <QList>
#include <QMap>
#include <QStringList>

namespace spelling {

/// A local date, as its Julian day.
using Day = int;

/// One try at writing a word from memory.
struct Attempt {
    QString word;
    Day day = 0;
    QString misspelling = {}; ///< Empty if it was right.
    bool hadSecondLook = false;
    bool wasShown = false; ///< The word or its tiles were on show in that sitting.
    bool isInGame = false; ///< With letters on show. A miss brings the word back at once, but no day is won or lost.
    bool isInTest = false;
};

/// Missed is for a word that was misspelt, and has not been right at a day's first try since.
enum class Standing { New, Missed, Learning, Mastered };

/// How one player is getting on with spelling one word.
struct Progress {
    static constexpr int daysToMaster = 3;

    int tries = 0;
    int right = 0;
    QList<Day> daysTried = {}; ///< The latest few.
    int goodDays = 0;          ///< Since the last miss: days whose first try was right with no second look.
    Day due = 0;
    QStringList misspellings = {}; ///< The latest few, newest last.
    bool troublesInGames = false;  ///< It was lost or barely won in a game, and has not been easy since.

    void add(const Attempt &attempt);
    bool isMastered() const { return goodDays >= daysToMaster; }
    /// Whether its next good day must be one on which it is written unseen.
    bool needsUnseenDay() const { return goodDays >= daysToMaster - 1; }
    bool isDue(Day today) const;
    int misses() const { return tries - right; }
    /// After the word was lost in a game. Only spelling masters a word, but any game can bring it back.
    void fallDue() { due = 0; }
    Standing standing() const
    {
        return isMastered()                    ? Standing::Mastered
               : misses() > 0 && goodDays == 0 ? Standing::Missed
                                               : Standing::Learning;
    }
    /// For sorting: greater is harder.
    auto hardness() const { return std::tuple(!isMastered(), misses(), troublesInGames, -goodDays); }
    bool operator==(const Progress &) const = default;
};

/// One sitting, as an adult looks back on it.
struct SittingReport {
    QString id;
    Day day = 0;
    bool isStruck = false;
    bool isGame = false;
    int tries = 0;
    QStringList misspellings = {};
    bool isTest = false;
    QStringList missed = {}; ///< The word of each misspelling.
    bool isFromHome = false;
};

/// One player's progress on each word of a list that they have met, in spelling or in a game.
using Notebook = QMap<QString, Progress>;

} // namespace spelling
