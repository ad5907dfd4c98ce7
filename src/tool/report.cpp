#include "tool/report.h"

#include "storage/reports.h"

namespace tool {

QStringList reportLines(const QString &dataFolder)
{
    storage::Files files(dataFolder);
    files.lists.setDialect(
        storage::dialectIn(files.folder.read(storage::settingsPath).value(storage::dialectKey).toString()));
    std::vector<storage::Player> players;
    for (const QString &id : files.players.ids())
        if (const auto player = files.players.byId(id))
            players.push_back(*player);
    std::ranges::sort(players, {}, [](const storage::Player &player) { return player.name.toCaseFolded(); });
    QStringList lines;
    for (const storage::Player &player : players)
        for (const storage::ListProgress &progress : progressOf(files, player))
            for (const storage::WordStanding &word : progress.words) {
                const hangman::SpellingProgress spelling = word.spelling();
                const char *state = spelling.isMastered() ? "mastered" : word.card ? "learning" : "new";
                if (progress.isSet || word.card)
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
