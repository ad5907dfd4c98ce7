#pragma once

#include <QDate>
#include <QJsonObject>

#include <optional>

namespace play {

/// What a player has achieved in puzzles, Today's five and the voyage. Nothing here ever goes down.
class Achievements {
public:
    explicit Achievements(QJsonObject stored = {}) : m_values(std::move(stored)) {}

    int starsAt(int stage) const { return valueOf(QStringLiteral("stars/%1").arg(stage)); }
    int stars() const;
    int stagesPassed() const { return valueOf(QStringLiteral("passed")); }
    bool isOpen(int stage) const { return stage <= stagesPassed() + 1; }
    bool hasSolvedAPuzzle() const { return valueOf(QStringLiteral("puzzle")) > 0; }
    bool hasSolved(QDate day) const { return valueOf(day.toString(Qt::ISODate)) > 0; }
    /// Data format 1 kept the days' puzzles, but of the others only whether there was one.
    int puzzlesSolved() const;
    /// The days solved in a row up to today, or up to yesterday while today's is still to do.
    int runOfDays(QDate today) const { return runOf({}, today); }
    int longestRunOfDays() const;

    /// The words found in that day's five, once it has been played to its end.
    std::optional<int> foundOn(QDate day) const;
    /// Those days in a row, counted as the puzzle's are.
    int runOfFives(QDate today) const { return runOf(fivePrefix, today); }

protected:
    static inline const QString solvedPrefix = QStringLiteral("solved/");

    static inline const QString fivePrefix = QStringLiteral("five/");
    QJsonObject m_values;

private:
    int runOf(const QString &prefix, QDate today) const;
    int valueOf(const QString &key) const { return m_values[key].toInt(); }
};

} // namespace play
