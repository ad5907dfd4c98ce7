#pragma once

#include "classroom/school.h"
#include "storage/intake.h"
#include "storage/playerfiles.h"

namespace storage {

/// The classes, with their plans and tests, and each pupil's marks.
class SchoolFiles {
public:
    SchoolFiles(DataFolder &folder, Journals &journals, Removals &removals, PlayerFiles &players)
        : m_folder(folder), m_journals(journals), m_removals(removals), m_players(players)
    {
    }

    /// With every test that has not been closed.
    const classroom::School &stored();
    spelling::Day today() const { return static_cast<spelling::Day>(m_folder.place().today().toJulianDay()); }
    /// Those that somebody has yet to take.
    QList<classroom::Test> runningTests();
    std::optional<classroom::Test> testFor(const QString &playerId);
    /// The list that the plan has for them now; empty if it has none.
    QString listFor(const classroom::Player &player);

    /// The id of the class of this name, which is added if it is new.
    QString classNamed(const QString &name);
    /// For anything but its plan.
    void change(const QString &classId, const std::function<void(classroom::SchoolClass &)> &edit);
    /// The first pupil in a column that has no plan brings theirs along, so nobody loses a list to a new name.
    void move(const QString &playerId, const QString &classId, const QString &group);
    /// New pupils are dealt faces in turn, so that neighbouring cards differ. One who is known keeps their group.
    QStringList enrol(std::vector<Enrolment> pupils);

    /// A list for each week of school from that one on.
    void plan(const QString &classId, const QString &column, classroom::Week from, const QStringList &listIds);
    void setHoliday(const QString &classId, classroom::Week week, bool isHoliday);
    void open(classroom::Test test);
    void close(const QString &testId);

    const classroom::Marks &marksOf(const QString &playerId);
    /// A test is handed in once. A mark that is neither a score nor an absence rubs that week's out.
    void setMark(const QString &playerId, const classroom::Mark &mark);

private:
    void add(const QByteArray &kind, const QJsonObject &data);
    bool awaits(const classroom::Test &test, const QString &playerId);

    DataFolder &m_folder;
    Journals &m_journals;
    Removals &m_removals;
    PlayerFiles &m_players;
    Memo<classroom::School> m_school{m_journals, topics::classroom};
    Memo<classroom::Marks> m_marks{m_journals, topics::marks};
};

} // namespace storage
