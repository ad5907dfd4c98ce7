#include "tool/report.h"

#include "classroom/reports.h"
#include "storage/files.h"

namespace tool {

namespace {

std::vector<classroom::Player> playersIn(storage::Files &files)
{
    std::vector<classroom::Player> players;
    for (const QString &id : files.players.ids())
        players.push_back(files.players.cardOf(id));
    std::ranges::sort(players, {}, [](const classroom::Player &player) { return player.name.toCaseFolded(); });
    return players;
}

} // namespace

QStringList markLines(const QString &dataFolder)
{
    storage::Files files({.folder = dataFolder, .isReadOnly = true});
    QStringList lines;
    for (const classroom::Player &player : playersIn(files))
        for (const classroom::Mark &mark : files.school.marksOf(player.id))
            if (mark.isScore()) {
                const storage::LoadedList list = files.lists.load(mark.listId, {});
                lines << QStringList{player.name, list ? (*list)->title : mark.listTitle,
                                     QDate::fromJulianDay(mark.day).toString(Qt::ISODate), QString::number(mark.right),
                                     QString::number(mark.outOf)}
                             .join(u'\t');
            }
    return lines;
}

QStringList reportLines(const QString &dataFolder)
{
    storage::Files files({.folder = dataFolder, .isReadOnly = true});
    files.lists.setDialect(words::dialectIn(files.settings.values().value(words::dialectKey).toString()));
    QStringList lines;
    for (const classroom::Player &player : playersIn(files))
        for (const classroom::ListProgress &progress : files.progressOf(player))
            for (const classroom::WordStanding &word : progress.words) {
                const spelling::Progress spelling = word.progress();
                const char *state = spelling.isMastered() ? "mastered" : word.met ? "learning" : "new";
                if (progress.isSet || word.met)
                    lines << QStringList{player.name,
                                         progress.list.title,
                                         word.word,
                                         state,
                                         QString::number(spelling.tries),
                                         QString::number(spelling.right),
                                         spelling.misspellings.value(spelling.misspellings.size() - 1)}
                                 .join(u'\t');
            }
    return lines;
}

} // namespace tool
