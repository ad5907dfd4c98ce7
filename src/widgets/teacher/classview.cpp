#include "widgets/teacher/classview.h"

namespace widgets {

void ClassView::read(const TeachersDesk &desk, const QString &classId)
{
    const QString column = groups.empty() ? QString() : group().column;
    const classroom::Week now = classroom::weekOf(desk.today());
    week = week == thisWeek ? now : week;
    thisWeek = now;
    if (classId != schoolClass.id)
        book.clear();
    schoolClass = desk.players.school().classes.value(classId);
    schoolClass.id = classId;
    const std::vector<classroom::Player> all = desk.players.pupilsOf(classId);
    const bool hadGroups = !std::exchange(groups, groupsOf(schoolClass.plan, all)).empty();
    const auto chosen = std::ranges::find(groups, column, &classroom::Group::column);
    groupIndex = hadGroups && chosen != groups.end() ? static_cast<int>(chosen - groups.begin()) : 0;
    isFamily = classroom::isFamily(all);
    tests = desk.players.school().testsIn(classId);
}

ClassView::Cell ClassView::cellAt(const classroom::Group &group, classroom::Week at) const
{
    const classroom::Plan &plan = schoolClass.plan;
    Cell cell{.list = lists->summaryOf(plan.listAt(group.column, at)), .isHoliday = plan.holidays.contains(at)};
    if (!cell.list && at == thisWeek && !cell.isHoliday) {
        cell.list = lists->summaryOf(plan.listInForce(group.column, at, schoolClass.since));
        for (const classroom::Assignment &assignment : lists->assignments())
            if (!cell.list
                && std::ranges::all_of(group.pupils, std::bind_front(&classroom::Assignment::isFor, assignment)))
                cell.list = lists->summaryOf(assignment.listId);
        cell.isCarriedOn = cell.list.has_value();
    }
    std::ranges::copy_if(tests, std::back_inserter(cell.tests),
                         [&](const classroom::Test &test) { return test.column == group.column && test.week == at; });
    return cell;
}

classroom::Week ClassView::firstWeek() const
{
    constexpr int mostWeeksBack = 520;
    classroom::Week first = thisWeek;
    for (const QMap<classroom::Week, QString> &cells : schoolClass.plan.columns)
        first = std::min(first, cells.firstKey());
    for (const classroom::MarkLine &line : book)
        first = line.marks.isEmpty() ? first : std::min(first, line.marks.firstKey());
    return std::max(first, thisWeek - mostWeeksBack * classroom::daysInAWeek);
}

std::vector<const classroom::MarkLine *> ClassView::linesOf(const classroom::Group &group) const
{
    std::vector<const classroom::MarkLine *> lines;
    for (const classroom::MarkLine &line : book)
        if (line.column == group.column)
            lines.push_back(&line);
    return lines;
}

std::vector<classroom::Player> ClassView::pupils() const
{
    std::vector<classroom::Player> all;
    for (const classroom::Group &each : groups)
        all.insert(all.end(), each.pupils.begin(), each.pupils.end());
    return all;
}

} // namespace widgets
