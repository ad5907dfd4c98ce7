#pragma once

#include "classroom/player.h"
#include "spelling/progress.h"

#include <QDate>
#include <QMap>
#include <QSet>

namespace classroom {

/// Its Monday.
using Week = spelling::Day;
constexpr int daysInAWeek = 7;

inline Week weekOf(spelling::Day day)
{
    return day - day % daysInAWeek;
}
inline Week weekOf(QDate date)
{
    return weekOf(static_cast<spelling::Day>(date.toJulianDay()));
}

/// One class's lists, by weeks and columns. A column is a spelling group's name, empty for those in no group, or that
/// of one child of a family.
struct Plan {
    QMap<QString, QMap<Week, QString>> columns;
    QSet<Week> holidays;

    static QString ownColumnOf(const Player &player) { return u'\t' + player.id; }
    QString columnOf(const Player &player) const;
    QString listAt(const QString &column, Week week) const { return columns.value(column).value(week); }
    /// A list stays until the next begins. None from before `since` counts.
    QString listInForce(const QString &column, Week week, Week since) const;
    /// That week, or the first after it that is no holiday.
    Week schoolWeekFrom(Week week) const;

    /// An empty id clears the cell.
    void put(const QString &column, Week week, const QString &listId);
    /// The lists from that week on move to the next week of school, or back again.
    void setHoliday(Week week, bool isHoliday);
    bool operator==(const Plan &) const = default;
};

/// Those who share a column.
struct Group {
    QString column;
    QString name; ///< Empty for those in no group.
    std::vector<Player> pupils;
};

/// A few players who are in no class.
bool isFamily(const std::vector<Player> &pupils);
/// Of one class's pupils, in order. Each child of a family has a column, unless it has a plan for everyone.
std::vector<Group> groupsOf(const Plan &plan, const std::vector<Player> &pupils);

} // namespace classroom
