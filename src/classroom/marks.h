#pragma once

#include "classroom/plan.h"
#include "words/wordlist.h"

#include <span>

namespace classroom {

/// Of a longer list, a test has the first so many, on screen and on paper.
constexpr int mostTestWords = 50;

inline std::span<const words::Entry> testWordsOf(const words::WordList &list)
{
    return std::span(list.entries).first(std::min<std::size_t>(list.entries.size(), mostTestWords));
}

/// What the id of a sitting starts with in the record of tries, if it is a class's test.
inline const QString classTestPrefix = QStringLiteral("test-");

/// One pupil's result in one week's test.
struct Mark {
    Week week = 0;
    QString listId = {};
    QString listTitle = {}; ///< As it was then.
    spelling::Day day = 0;
    int right = 0;
    int outOf = 0;
    bool isAway = false;
    QString testId = {}; ///< Empty if an adult typed it.

    bool isScore() const { return outOf > 0 && !isAway; }
    bool isLow() const { return isScore() && 2 * right < outOf; }
    bool operator==(const Mark &) const = default;
};

using Marks = QMap<Week, Mark>;

/// A week's test, as a teacher opened it for a column of the plan or once more for one pupil.
struct Test {
    QString id;
    QString classId;
    QString column;
    Week week = 0;
    QString listId;
    bool isReadAloud = false;
    QString playerId = {};
    spelling::Day openedOn = 0;

    /// One that nobody closed does not hold up the next week.
    bool hasLapsed(spelling::Day today) const { return weekOf(today) > weekOf(openedOn); }
    /// Whether that pupil has yet to take it.
    bool awaits(const Player &pupil, const Plan &plan, const Marks &marks) const
    {
        return playerId.isEmpty() ? pupil.classId == classId && plan.columnOf(pupil) == column && !marks.contains(week)
                                  : pupil.id == playerId && marks.value(week).testId != id;
    }
    bool operator==(const Test &) const = default;
};

/// One pupil's line of the mark book.
struct MarkLine {
    QString playerId;
    QString name;
    QString group;
    QString column;
    Marks marks = {};
    /// Of the weeks that were asked for: the days on which they practised that week's list.
    QSet<spelling::Day> practised = {};
    QMap<Week, QString> listTitles = {};
    int testWordsWritten = 0; ///< In a test of the latest of those weeks.

    int daysIn(Week week) const
    {
        return static_cast<int>(std::ranges::count(practised, week, qOverload<spelling::Day>(weekOf)));
    }
};

using MarkBook = std::vector<MarkLine>;

} // namespace classroom
