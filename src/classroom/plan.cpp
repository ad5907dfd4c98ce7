#include "classroom/plan.h"

#include "words/wordlist.h"

#include <algorithm>

namespace classroom {

QString Plan::columnOf(const Player &player) const
{
    return player.group.isEmpty() && columns.contains(ownColumnOf(player)) ? ownColumnOf(player) : player.group;
}

QString Plan::listInForce(const QString &column, Week week, Week since) const
{
    const QMap<Week, QString> cells = columns.value(column);
    const auto later = cells.upperBound(week);
    return later == cells.begin() || std::prev(later).key() < since ? QString() : *std::prev(later);
}

Week Plan::schoolWeekFrom(Week week) const
{
    while (holidays.contains(week))
        week += daysInAWeek;
    return week;
}

void Plan::put(const QString &column, Week week, const QString &listId)
{
    if (!listId.isEmpty())
        columns[column].insert(week, listId);
    else if (columns[column].remove(week); columns[column].isEmpty())
        columns.remove(column);
}

void Plan::setHoliday(Week week, bool isHoliday)
{
    if (holidays.contains(week) == isHoliday)
        return;
    holidays.remove(week);
    const auto moved = [&](Week from) {
        do
            from += isHoliday ? daysInAWeek : -daysInAWeek;
        while (holidays.contains(from));
        return from;
    };
    for (QMap<Week, QString> &cells : columns) {
        QMap<Week, QString> after;
        for (auto cell = cells.cbegin(); cell != cells.cend(); ++cell)
            after.insert(cell.key() > week || (isHoliday && cell.key() == week) ? moved(cell.key()) : cell.key(),
                         *cell);
        cells = after;
    }
    if (isHoliday)
        holidays << week;
}

bool isFamily(const std::vector<Player> &pupils)
{
    constexpr std::size_t largest = 4;
    return pupils.size() <= largest && std::ranges::all_of(pupils, &QString::isEmpty, &Player::classId);
}

std::vector<Group> groupsOf(const Plan &plan, const std::vector<Player> &pupils)
{
    const bool eachHasOwn = isFamily(pupils) && !plan.columns.contains(QString());
    std::vector<Group> groups;
    for (const Player &pupil : pupils) {
        const QString column = eachHasOwn && pupil.group.isEmpty() ? Plan::ownColumnOf(pupil) : plan.columnOf(pupil);
        auto group = std::ranges::find(groups, column, &Group::column);
        if (group == groups.end())
            group = groups.insert(group, {column, column == pupil.group ? column : pupil.name, {}});
        group->pupils.push_back(pupil);
    }
    std::ranges::stable_sort(groups, words::isBefore, &Group::name);
    std::ranges::stable_partition(groups, [](const Group &group) { return !group.name.isEmpty(); });
    return groups;
}

} // namespace classroom
