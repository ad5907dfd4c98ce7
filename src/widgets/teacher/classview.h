#pragma once

#include "widgets/teacher/teachersdesk.h"

namespace widgets {

/// One class as the spread shows it, and the cell of its plan that is chosen.
struct ClassView {
    /// One week of one group.
    struct Cell {
        std::optional<words::ListSummary> list;
        bool isCarriedOn = false; ///< Nothing is planned for this week, so the pupils still have this one.
        QList<classroom::Test> tests = {};
        bool isHoliday = false;
    };

    explicit ClassView(const TeachersDesk &desk)
        : lists(&desk.lists), thisWeek(classroom::weekOf(desk.today())), week(thisWeek)
    {
    }

    /// Takes the class as it is now. The chosen cell stays, if it can.
    void read(const TeachersDesk &desk, const QString &classId);
    Cell cellAt(const classroom::Group &group, classroom::Week at) const;
    const classroom::Group &group() const { return groups.at(groupIndex); }
    Cell cell() const { return groups.empty() ? Cell() : cellAt(group(), week); }
    /// The latest week of the mark book.
    classroom::Week markedWeek() const { return std::min(week, thisWeek); }
    /// Of the plan and the marks, or else this week.
    classroom::Week firstWeek() const;
    std::vector<const classroom::MarkLine *> linesOf(const classroom::Group &group) const;
    std::vector<classroom::Player> pupils() const;

    const storage::ListLibrary *lists;
    classroom::Week thisWeek;
    classroom::Week week;
    classroom::SchoolClass schoolClass;
    std::vector<classroom::Group> groups;
    int groupIndex = 0;
    bool isFamily = true;
    QList<classroom::Test> tests; ///< Those that are running.
    classroom::MarkBook book;     ///< With the practice of `bookWeek`.
    classroom::Week bookWeek = 0;
};

} // namespace widgets
