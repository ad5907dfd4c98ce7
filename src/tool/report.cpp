#include "tool/report.h"

#include "classroom/reports.h"
#include "storage/files.h"

namespace tool {

QStringList reportLines(const QString &dataFolder)
{
    storage::Files files({.folder = dataFolder, .isReadOnly = true});
    files.lists.setDialect(words::dialectIn(files.settings.values().value(words::dialectKey).toString()));
    std::vector<classroom::Player> players;
    for (const QString &id : files.players.ids())
        players.push_back(files.players.cardOf(id));
    std::ranges::sort(players, {}, [](const classroom::Player &player) { return player.name.toCaseFolded(); });
    QStringList lines;
    for (const classroom::Player &player : players)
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
