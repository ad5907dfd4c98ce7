#pragma once

#include <QDate>
#include <QJsonObject>

namespace play {

/// What a player has achieved in puzzles and on the voyage. Nothing here ever goes down.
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
    int runOfDays(QDate today) const;
    int longestRunOfDays() const;

protected:
    static inline const QString solvedPrefix = QStringLiteral("solved/");

    QJsonObject m_values;

private:
    int valueOf(const QString &key) const { return m_values[key].toInt(); }
};

} // namespace play
