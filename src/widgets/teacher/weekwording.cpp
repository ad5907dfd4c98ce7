#include "widgets/teacher/weekwording.h"

#include "core/count.h"
#include "widgets/players/playerlist.h"

#include <QLocale>

namespace widgets {

QString WeekWording::dateOf(classroom::Week week)
{
    return QLocale().toString(QDate::fromJulianDay(week), tr("d MMM", "a day and a month, in Qt's letters"));
}

QString WeekWording::nameOf(classroom::Week week, const ClassView &view)
{
    return week == view.thisWeek ? tr("this week") : tr("week of %1").arg(dateOf(week));
}

QString WeekWording::nameOf(const classroom::Group &group, const ClassView &view)
{
    return !group.name.isEmpty() ? group.name : view.groups.size() > 1 ? tr("No group") : tr("Everyone");
}

QString WeekWording::titleOf(const ClassView &view)
{
    return !view.schoolClass.name.isEmpty() ? nameOfClass(view.schoolClass)
           : view.isFamily                  ? tr("The plan")
                                            : tr("My class");
}

QString WeekWording::briefTitleOf(const words::ListSummary &list)
{
    return words::schemeYearOf(list.id) > 0 ? list.title.section(QStringLiteral(": "), 1) : list.title;
}

QString WeekWording::noteOn(const classroom::Group &group, classroom::Week week, const ClassView &view)
{
    const ClassView::Cell cell = view.cellAt(group, week);
    if (!cell.list)
        return {};
    int handedIn = 0;
    int practising = 0;
    int scores = 0;
    double share = 0;
    for (const classroom::MarkLine *line : view.linesOf(group)) {
        const classroom::Mark mark = line->marks.value(week);
        handedIn += line->marks.contains(week)
                            && std::ranges::count(cell.tests, line->playerId, &classroom::Test::playerId) == 0
                        ? 1
                        : 0;
        practising += line->daysIn(week) > 0 ? 1 : 0;
        scores += mark.isScore() ? 1 : 0;
        share += mark.isScore() ? 100.0 * mark.right / mark.outOf : 0;
    }
    const int pupils = core::countOf(group.pupils);
    if (std::ranges::any_of(cell.tests, &QString::isEmpty, &classroom::Test::playerId))
        return tr("test: %1 to go").arg(pupils - handedIn);
    if (scores > 0)
        return (pupils > 1 ? tr("mean mark %1%") : tr("mark %1%")).arg(qRound(share / scores));
    if (cell.isCarriedOn)
        return tr("still set from before");
    return week == view.thisWeek && view.bookWeek == week && pupils > 1
               ? tr("%1 of %2 practising").arg(practising).arg(pupils)
               : tr("%Ln words", nullptr, cell.list->count);
}

QString WeekWording::of(const classroom::Mark &mark)
{
    return mark.isAway ? away() : QStringLiteral("%1/%2").arg(mark.right).arg(mark.outOf);
}

} // namespace widgets
