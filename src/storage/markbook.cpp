#include "storage/markbook.h"

namespace storage {

namespace {

/// The plan's, or else the latest that is set outside it.
QString listOfWeek(Files &files, const classroom::Player &pupil, classroom::Week week)
{
    const classroom::Plan plan = files.school.stored().classOf(pupil).plan;
    const QString planned = plan.listInForce(plan.columnOf(pupil), week, 0);
    const std::vector<classroom::Assignment> set =
        planned.isEmpty() ? files.classes.assignments() : std::vector<classroom::Assignment>();
    const auto own = std::ranges::find_if(set, [&](const classroom::Assignment &each) { return each.isFor(pupil); });
    return own != set.end() ? own->listId : planned;
}

} // namespace

classroom::MarkBook markBookOf(Files &files, const std::vector<classroom::Group> &groups, classroom::Week first,
                               classroom::Week last)
{
    classroom::MarkBook book;
    std::vector<const classroom::Player *> pupils;
    for (const classroom::Group &group : groups)
        for (const classroom::Player &pupil : group.pupils) {
            book.push_back({pupil.id, pupil.name, pupil.group, group.column, files.school.marksOf(pupil.id)});
            pupils.push_back(&pupil);
        }
    // A week at a time, as only a few lists' tries stay in memory.
    for (classroom::Week week = first; week <= last; week += classroom::daysInAWeek)
        for (std::size_t index = 0; index < book.size(); ++index) {
            classroom::MarkLine &line = book[index];
            const QString listId = !line.marks.value(week).listId.isEmpty() ? line.marks[week].listId
                                                                            : listOfWeek(files, *pupils[index], week);
            if (listId.isEmpty())
                continue;
            if (const LoadedList list = files.lists.load(listId, {}))
                line.listTitles.insert(week, (*list)->title);
            for (const spelling::SittingReport &sitting : files.progress.sittings(line.playerId, listId))
                if (sitting.id.startsWith(classroom::classTestPrefix))
                    line.testWordsWritten += week == last && sitting.day >= week ? sitting.tries : 0;
                else if (!sitting.isStruck && classroom::weekOf(sitting.day) == week)
                    line.practised << sitting.day;
        }
    return book;
}

std::vector<classroom::Lesson> lessonsOf(Files &files, const std::vector<classroom::Group> &groups,
                                         classroom::Week week)
{
    std::vector<classroom::Slip> slips;
    for (const classroom::Group &group : groups)
        for (const classroom::Player &pupil : group.pupils) {
            const LoadedList list = files.lists.load(listOfWeek(files, pupil, week), {});
            if (!list)
                continue;
            for (const spelling::SittingReport &sitting : files.progress.sittings(pupil.id, (*list)->id))
                for (qsizetype slip = 0; !sitting.isStruck && sitting.day >= week && slip < sitting.missed.size();
                     ++slip)
                    if (const auto entry =
                            std::ranges::find((*list)->entries, sitting.missed[slip], &words::Entry::word);
                        entry != (*list)->entries.end())
                        slips.push_back({pupil.id, *entry, sitting.misspellings[slip], (*list)->language});
        }
    return lessonsFrom(slips, files.lists.dialect());
}

} // namespace storage
