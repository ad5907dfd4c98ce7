#include "play/achievements.h"

#include "battleship/voyage.h"

namespace play {

int Achievements::stars() const
{
    int stars = 0;
    for (int stage = 1; stage <= battleship::stageCount; ++stage)
        stars += starsAt(stage);
    return stars;
}

int Achievements::puzzlesSolved() const
{
    const auto solved = std::ranges::count_if(m_values.keys(), [](const QString &key) {
        return key.startsWith(solvedPrefix) || QDate::fromString(key, Qt::ISODate).isValid();
    });
    return std::max(static_cast<int>(solved), hasSolvedAPuzzle() ? 1 : 0);
}

std::optional<int> Achievements::foundOn(QDate day) const
{
    const int value = valueOf(fivePrefix + day.toString(Qt::ISODate));
    return value > 0 ? std::optional(value - 1) : std::nullopt;
}

int Achievements::runOf(const QString &prefix, QDate today) const
{
    const auto isDone = [&](QDate day) { return valueOf(prefix + day.toString(Qt::ISODate)) > 0; };
    int run = 0;
    for (QDate day = isDone(today) ? today : today.addDays(-1); isDone(day); day = day.addDays(-1))
        ++run;
    return run;
}

int Achievements::longestRunOfDays() const
{
    int longest = 0;
    for (const QString &key : m_values.keys())
        if (const QDate day = QDate::fromString(key, Qt::ISODate); day.isValid() && !hasSolved(day.addDays(1)))
            longest = std::max(longest, runOfDays(day));
    return longest;
}

} // namespace play
