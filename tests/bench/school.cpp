// A school's year in one folder, written by thirty computers.
#include "bench.h"
#include "support/rig.h"

#include <QAction>
#include <QJsonArray>
#include <QTableView>

namespace bench {
namespace {

constexpr int computers = 30;
constexpr int weeks = 38;

/// Each week, every pupil has three sittings of twelve words and three games, each at whichever computer is free.
void writeYear(tests::Rig &rig, int pupils)
{
    const QStringList spellings =
        QString("because friend island separate necessary rhythm beautiful people enough caught library answer")
            .split(u' ');
    core::Random random(1);
    std::map<QString, QByteArray> journals;
    qint64 stamp = 1'790'000'000'000;
    const auto add = [&](std::size_t computer, const QString &topic, storage::Event event) {
        event.stamp = ++stamp;
        journals[QStringLiteral("writer-%1-1/%2").arg(computer).arg(storage::Topic::journalOf(topic))] += event.line();
    };
    for (int week = 0; week < weeks; ++week) {
        storage::Files &files = rig.home().files();
        words::WordList list = *tests::listOf(spellings);
        list.title = QStringLiteral("Week %1").arg(week + 1);
        files.classes.setAssigned({files.lists.save(list)->list->id}, true);
        for (const QString &id : files.players.ids().mid(0, pupils))
            for (int day = 0; day < 3; ++day) {
                const std::size_t computer = random.below(computers);
                const QString sitting = QString::number(random.next(), 16);
                if (day == 0)
                    for (const QJsonObject &choices :
                         {QJsonObject{{"met", QJsonObject{{list.id, true}}}},
                          QJsonObject{{"spelling", play::SpellingSetup{list.id}.toJson()}}})
                        add(computer, storage::topics::players, storage::Event::of(id, "choices", choices));
                for (const QString &word : spellings)
                    add(computer, storage::topics::triesOn(list.id),
                        storage::Event::of(id, "try",
                                           {{"word", word},
                                            {"day", 2'461'300 + 7 * week + day},
                                            {"sitting", sitting},
                                            {"wrote", random.below(5) == 0 ? word.chopped(1) : QString()}}));
                add(computer, storage::topics::players,
                    storage::Event::of(id, "result",
                                       {{"id", sitting},
                                        {"time", stamp},
                                        {"categories", QJsonArray{"hangman/solo", "hangman/all"}},
                                        {"won", true},
                                        {"hinted", false},
                                        {"wrongGuesses", day},
                                        {"shots", 0},
                                        {"hits", 0},
                                        {"sankFleet", false}}));
            }
    }
    for (const auto &[path, lines] : journals)
        tests::writeFile(rig.home().path(path), lines);
}

} // namespace

void schoolYear()
{
    for (const int pupils : {150, 300, 600}) {
        tests::Rig rig;
        std::vector<storage::Enrolment> roll;
        for (int pupil = 1; pupil < pupils; ++pupil)
            roll.push_back({QStringLiteral("Pupil %1").arg(pupil)});
        const double adding = waitFor([&] { rig.app().players.enrol(roll); },
                                      [&] { return std::ssize(rig.home().withoutWaiting().players.all()) == pupils; })
                                  .second;
        writeYear(rig, pupils);
        const auto [launch, megabytes] = launchOn(rig.home().path());
        rig.app().players.refresh();
        rig.settle();
        const auto [longest, opening] = waitFor([&] { rig.window().findChild<QAction *>("teacherAction")->trigger(); },
                                                [&] {
                                                    const auto *table = rig.window().findChild<QTableView *>("marks");
                                                    return table != nullptr && table->model()->rowCount() == pupils;
                                                });
        report(QStringLiteral("%1 pupils, a year from %2 computers").arg(pupils).arg(computers),
               QStringLiteral(
                   "added in %1; starts in %2 and %3; the mark book opens in %4, keeping the UI thread %5 at most")
                   .arg(number(adding, 0, "ms"), number(launch, 0, "ms"), number(megabytes, 0, "MB"),
                        number(opening, 0, "ms"), number(longest, 0, "ms")));
    }
}

} // namespace bench
