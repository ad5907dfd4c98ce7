#include "storage/schoolfiles.h"

#include "validation/input.h"
#include "words/wordlist.h"

#include <QJsonArray>
#include <QUuid>

namespace storage {
namespace {

using classroom::SchoolClass;
using classroom::Test;
using classroom::Week;

QJsonObject storedClass(const SchoolClass &schoolClass)
{
    return {{"name", schoolClass.name},
            {"away", schoolClass.isPutAway},
            {"gallows", schoolClass.allowsGallows},
            {"network", schoolClass.allowsNetwork},
            {"signIn", schoolClass.signsIn},
            {"key", schoolClass.signInKey},
            {"since", schoolClass.since}};
}

void applyToSchool(classroom::School &school, const QByteArray &kind, const QJsonObject &data)
{
    if (!data.contains(u"class"))
        return;
    SchoolClass &changed = school.classes[data["class"].toString()];
    changed.id = data["class"].toString();
    if (kind == "class") {
        changed.name = validation::withoutControls(data["name"].toString(changed.name));
        changed.isPutAway = data["away"].toBool(changed.isPutAway);
        changed.allowsGallows = data["gallows"].toBool(changed.allowsGallows);
        changed.allowsNetwork = data["network"].toBool(changed.allowsNetwork);
        changed.signsIn = data["signIn"].toBool(changed.signsIn);
        changed.signInKey = data["key"].toString(changed.signInKey);
        changed.since = data["since"].toInt(changed.since);
    } else if (kind == "plan") {
        const QJsonObject cells = data["weeks"].toObject();
        for (auto cell = cells.begin(); cell != cells.end(); ++cell)
            changed.plan.put(data["column"].toString(), classroom::weekOf(cell.key().toInt()), cell->toString());
    } else if (kind == "holiday") {
        changed.plan.setHoliday(classroom::weekOf(data["week"].toInt()), data["on"].toBool());
    } else if (kind == "test") {
        school.tests.removeIf([&](const Test &test) { return test.id == data["id"].toString(); });
        if (data["open"].toBool())
            school.tests << Test{data["id"].toString(),     changed.id,
                                 data["column"].toString(), data["week"].toInt(),
                                 data["list"].toString(),   data["aloud"].toBool(),
                                 data["player"].toString(), data["day"].toInt()};
    }
}

} // namespace

const classroom::School &SchoolFiles::stored()
{
    return m_school.of(topics::everyone, [](const std::vector<Event> &events) {
        classroom::School school;
        for (const Event &event : events)
            applyToSchool(school, event.kind, event.data());
        return school;
    });
}

void SchoolFiles::add(const QByteArray &kind, const QJsonObject &data)
{
    m_journals.add(topics::classroom, Event::of(topics::everyone, kind, data));
}

bool SchoolFiles::awaits(const Test &test, const QString &playerId)
{
    return !test.hasLapsed(today()) && !m_removals.isRemoved(test.listId)
           && test.awaits(m_players.cardOf(playerId), stored().classes.value(test.classId).plan, marksOf(playerId));
}

QList<Test> SchoolFiles::runningTests()
{
    QList<Test> tests = stored().tests;
    tests.removeIf([this](const Test &test) {
        return test.hasLapsed(today())
               || std::ranges::none_of(m_players.ids(), [&](const QString &id) { return awaits(test, id); });
    });
    return tests;
}

std::optional<Test> SchoolFiles::testFor(const QString &playerId)
{
    // One that was opened afresh for them comes before their group's.
    QList<Test> tests = stored().tests;
    std::ranges::stable_sort(tests, {}, [](const Test &test) { return test.playerId.isEmpty(); });
    for (const Test &test : std::as_const(tests))
        if (!playerId.isEmpty() && awaits(test, playerId))
            return test;
    return std::nullopt;
}

QString SchoolFiles::listFor(const classroom::Player &player)
{
    const SchoolClass own = stored().classOf(player);
    return own.plan.listInForce(own.plan.columnOf(player), classroom::weekOf(today()), own.since);
}

QString SchoolFiles::classNamed(const QString &name)
{
    if (const SchoolClass *known = stored().named(name); known != nullptr || name.isEmpty())
        return name.isEmpty() ? QString() : known->id;
    // From its first name, so that two computers that add one class at once agree.
    QString id = checksumOf(validation::nameKey(name).toUtf8()).left(8);
    while (stored().classes.contains(id))
        id += u'x';
    add("class", {{"class", id}, {"name", name}});
    return id;
}

void SchoolFiles::change(const QString &classId, const std::function<void(SchoolClass &)> &edit)
{
    SchoolClass changed = stored().classes.value(classId);
    const QJsonObject before = storedClass(changed);
    edit(changed);
    QJsonObject changes = changesBetween(before, storedClass(changed));
    changes.insert(u"class", classId);
    add("class", changes);
}

void SchoolFiles::move(const QString &playerId, const QString &classId, const QString &group)
{
    const classroom::Player before = m_players.cardOf(playerId);
    const classroom::Plan plan = stored().classOf(before).plan;
    const QMap<Week, QString> cells = plan.columns.value(plan.columnOf(before));
    const auto isThere = [&](const QString &id) {
        return m_players.cardOf(id).classId == classId && m_players.cardOf(id).group == group;
    };
    if (!cells.isEmpty() && !stored().classes.value(classId).plan.columns.contains(group)
        && std::ranges::none_of(m_players.ids(), isThere)) {
        if (stored().classes.value(classId).plan.columns.isEmpty())
            for (const Week holiday : plan.holidays)
                setHoliday(classId, holiday, true);
        QJsonObject weeks;
        for (auto cell = cells.begin(); cell != cells.end(); ++cell)
            weeks.insert(QString::number(cell.key()), *cell);
        add("plan", {{"class", classId}, {"column", group}, {"weeks", weeks}});
    }
    m_players.change(playerId, [&](classroom::Player &player) {
        std::tie(player.classId, player.group) = std::tie(classId, group);
    });
}

QStringList SchoolFiles::enrol(std::vector<Enrolment> pupils)
{
    std::ranges::stable_sort(pupils, words::isBefore, &Enrolment::name);
    QStringList ids;
    for (const Enrolment &pupil : pupils) {
        const bool isNew = pupil.playerId.isEmpty() && !m_players.byName(pupil.name);
        const QString id = pupil.playerId.isEmpty() ? m_players.join(pupil.name).id : pupil.playerId;
        const QString classId = classNamed(pupil.className);
        const QString group = m_players.cardOf(id).group.isEmpty() ? pupil.group : m_players.cardOf(id).group;
        if (!isNew)
            move(id, classId, group);
        m_players.change(id, [&](classroom::Player &player) {
            player.face = isNew ? static_cast<int>(ids.size() % classroom::facesHandedOut) : player.face;
            std::tie(player.classId, player.group, player.registered) = std::tie(classId, group, pupil.registered);
        });
        ids << id;
    }
    return ids;
}

void SchoolFiles::plan(const QString &classId, const QString &column, Week from, const QStringList &listIds)
{
    const classroom::Plan plan = stored().classes.value(classId).plan;
    QJsonObject weeks;
    for (const QString &listId : listIds) {
        from = plan.schoolWeekFrom(from);
        weeks.insert(QString::number(from), listId);
        from += classroom::daysInAWeek;
    }
    add("plan", {{"class", classId}, {"column", column}, {"weeks", weeks}});
}

void SchoolFiles::setHoliday(const QString &classId, Week week, bool isHoliday)
{
    add("holiday", {{"class", classId}, {"week", week}, {"on", isHoliday}});
}

void SchoolFiles::open(Test test)
{
    // A group's has the same id when it is opened again, so that whoever had begun goes on.
    test.id =
        test.playerId.isEmpty()
            ? QString(checksumOf(
                  QStringList{test.classId, test.column, QString::number(test.week), test.listId}.join(u'\n').toUtf8()))
            : QUuid::createUuid().toString(QUuid::Id128).left(16);
    // A list from before there was a plan takes its place in it.
    if (test.playerId.isEmpty() && stored().classes.value(test.classId).plan.listAt(test.column, test.week).isEmpty())
        plan(test.classId, test.column, test.week, {test.listId});
    add("test", {{"class", test.classId},
                 {"id", test.id},
                 {"open", true},
                 {"column", test.column},
                 {"week", test.week},
                 {"list", test.listId},
                 {"aloud", test.isReadAloud},
                 {"player", test.playerId},
                 {"day", today()}});
}

void SchoolFiles::close(const QString &testId)
{
    for (const Test &test : QList(stored().tests))
        if (test.id == testId)
            add("test", {{"class", test.classId}, {"id", testId}, {"open", false}});
}

const classroom::Marks &SchoolFiles::marksOf(const QString &playerId)
{
    return m_marks.of(playerId, [](const std::vector<Event> &events) {
        classroom::Marks marks;
        for (const Event &event : events) {
            const QJsonObject data = event.data();
            const classroom::Mark mark{data["week"].toInt(),  data["list"].toString(), data["title"].toString(),
                                       data["day"].toInt(),   data["right"].toInt(),   data["of"].toInt(),
                                       data["away"].toBool(), data["test"].toString()};
            if (event.kind == "mark" && (mark.isScore() || mark.isAway))
                marks.insert(mark.week, mark);
            else if (event.kind == "mark")
                marks.remove(mark.week);
        }
        return marks;
    });
}

void SchoolFiles::setMark(const QString &playerId, const classroom::Mark &mark)
{
    if (!mark.testId.isEmpty() && marksOf(playerId).value(mark.week).testId == mark.testId)
        return;
    m_journals.add(topics::marks, Event::of(playerId, "mark",
                                            {{"week", mark.week},
                                             {"list", mark.listId},
                                             {"title", mark.listTitle},
                                             {"day", mark.day},
                                             {"right", mark.right},
                                             {"of", mark.outOf},
                                             {"away", mark.isAway},
                                             {"test", mark.testId}}));
    // A test that is over stays so, whoever joins the group or loses a mark later.
    const QList<Test> running = runningTests();
    for (const Test &test : QList(stored().tests))
        if (test.week == mark.week && (test.playerId == playerId || !running.contains(test)))
            close(test.id);
}

} // namespace storage
