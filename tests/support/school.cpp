#include "support/school.h"
#include "core/count.h"

namespace tests {
namespace {

const QStringList groupNames{"Robins", "Owls", "Foxes"};

QString pupilName(int pupil)
{
    const QStringList first{"Ada", "Ben", "Chloé", "Dev", "Esme", "Femi", "Gus"};
    const QStringList second{"Ash", "Birch", "Cedar", "Elm", "Hazelwood"};
    return first[pupil % 7] + u' ' + second[pupil / 7 % 5];
}

void practise(storage::Files &files, const QString &id, const words::WordList &list, classroom::Week week,
              core::Random &random)
{
    for (spelling::Day day = week; day < week + 4; ++day)
        for (const words::Entry &entry : random.below(3) > 0 ? list.entries : std::vector<words::Entry>())
            files.progress.learn(
                id, list.id, QString::number(day),
                spelling::Attempt{entry.word, day,
                                  random.below(8) == 0
                                      ? QString(entry.word).remove(int(random.below(entry.word.size())), 1)
                                      : QString()});
}

} // namespace

QString registerOf(int pupils, const QString &className)
{
    QString text = "Name\tClass\tSpelling group\n";
    for (int pupil = 0; pupil < pupils; ++pupil)
        text += QStringList{pupilName(pupil), className, groupNames[pupil % 3]}.join(u'\t') + u'\n';
    return text;
}

QString fillSchool(app::AppModel &app, int pupils, int weeksPast)
{
    storage::Files &files = app.store.waitUntilIdle();
    files.hold();
    std::vector<storage::Enrolment> roll;
    roll.reserve(pupils);
    for (int pupil = 0; pupil < pupils; ++pupil)
        roll.push_back({pupilName(pupil), groupNames[pupil % 3], "3B", pupilName(pupil)});
    const QStringList ids = files.school.enrol(roll);
    QString classId = files.school.classNamed("3B");
    const classroom::Week now = classroom::weekOf(files.school.today());
    const classroom::Week first = now - weeksPast * classroom::daysInAWeek;
    for (int year = 1; const QString &group : groupNames) {
        QStringList lists{QStringLiteral("en/spelling-year-%1-week-01").arg(++year)};
        while (lists.size() < weeksPast + 2)
            lists << words::nextInScheme(lists.back());
        files.school.plan(classId, group, first, lists);
    }
    core::Random random(4);
    for (classroom::Week week = first; week <= now; week += classroom::daysInAWeek)
        for (const QString &id : ids) {
            const words::SharedList list = *files.lists.load(
                files.school.stored().classes[classId].plan.listAt(files.players.cardOf(id).group, week), {});
            const int all = core::countOf(list->entries);
            if (week < now)
                files.school.setMark(id, {week, list->id, list->title, week + 4,
                                          all - int(random.below(random.below(all) + 1)), all, random.below(20) == 0});
            if (week == now || weeksPast > 10)
                practise(files, id, *list, week, random);
        }
    app.players.showClass(classId);
    app.players.refresh();
    app.store.waitUntilIdle();
    return classId;
}

void openTestFor(app::AppModel &app, const QString &name, bool isReadAloud)
{
    storage::Files &files = app.store.waitUntilIdle();
    const classroom::Player pupil = files.players.byName(name).value();
    const classroom::Test test{{},
                               pupil.classId,
                               files.school.stored().classOf(pupil).plan.columnOf(pupil),
                               classroom::weekOf(files.school.today()),
                               files.listsSetFor(pupil).at(0),
                               isReadAloud};
    app.book.edit([test](storage::SchoolFiles &school) { school.open(test); });
    app.store.waitUntilIdle();
}

} // namespace tests
