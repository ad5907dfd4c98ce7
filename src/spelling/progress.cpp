#include "spelling/progress.h"

#include <algorithm>
#include <array>

namespace spelling {

void Progress::add(const Attempt &attempt)
{
    constexpr qsizetype remembered = 12;
    // By good days: daily until it is mastered, so that Monday's list is known by Friday, and then weeks apart.
    constexpr std::array daysUntilDue{1, 1, 1, 14, 35, 90};
    const bool isFirstToday = !daysTried.contains(attempt.day);
    const bool isRight = attempt.misspelling.isEmpty();
    ++tries;
    right += isRight ? 1 : 0;
    if (isFirstToday && !attempt.isInGame)
        daysTried = daysTried.mid(daysTried.size() - remembered + 1) << attempt.day;
    if (!isRight) {
        goodDays = attempt.isInGame ? goodDays : 0;
        misspellings = misspellings.mid(misspellings.size() - remembered + 1) << attempt.misspelling;
    }
    if (attempt.isInGame) {
        due = isRight ? due : 0;
        return;
    }
    const bool earnsDay = isRight && isFirstToday && !attempt.hadSecondLook;
    goodDays += earnsDay && !(attempt.wasShown && needsUnseenDay()) ? 1 : 0;
    if (earnsDay)
        due = attempt.day + daysUntilDue.at(std::min<std::size_t>(goodDays, daysUntilDue.size() - 1));
    else if (!isRight || isFirstToday || due <= attempt.day)
        due = attempt.day + 1;
}

bool Progress::isDue(Day today) const
{
    // After the clock is set back, a date that was worked out from the wrong day holds nothing up.
    return today >= due || (!daysTried.isEmpty() && today < daysTried.back() && !daysTried.contains(today));
}

} // namespace spelling
