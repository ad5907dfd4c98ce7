#include "storage/files.h"
#include <QFileInfo>

namespace storage {
namespace {

Notice::Subject subjectOf(const QString &path)
{
    using Subject = Notice::Subject;
    if (!path.contains(u'/'))
        return Subject::Settings;
    if (path.startsWith(u"lists/"))
        return Subject::List;
    static const QHash<QString, Subject> parts{{"player.ini", Subject::Statistics},
                                               {"history.jsonl", Subject::History},
                                               {"choices.save", Subject::Choices},
                                               {"decks", Subject::Progress}};
    return parts.value(path.section(u'/', 2, 2), Subject::Game);
}

} // namespace

std::vector<Notice> Files::takeNotices()
{
    std::vector<Notice> notices;
    for (const auto &[damage, path] : folder.takeDamage()) {
        Notice notice{damage, subjectOf(path), {}, QDir::toNativeSeparators(folder.absolute(path))};
        if (notice.subject == Notice::Subject::List)
            notice.owner = folder.read(path).value(u"title").toString();
        else if (notice.subject != Notice::Subject::Settings)
            notice.owner = players.byId(path.section(u'/', 1, 1)).value_or(classroom::Player()).name;
        notices.push_back(notice);
    }
    return notices;
}

std::vector<classroom::ListProgress> Files::progressOf(const classroom::Player &player)
{
    const QStringList set = classes.listsSetFor(player);
    QStringList ids = set + progress.listsPlayed(player.id);
    ids.removeDuplicates();
    std::vector<classroom::ListProgress> all;
    for (const QString &id : std::as_const(ids)) {
        // A file that was played once may be gone by now, or have been a pipe.
        const bool isGone =
            id.startsWith(words::fileListPrefix) && !QFileInfo(id.mid(words::fileListPrefix.size())).isFile();
        const LoadedList list = isGone ? lists::ListRefusal{lists::ListProblem::Missing} : lists.load(id, {});
        const spelling::Notebook notebook = progress.notebook(player.id, id);
        if (!notebook.isEmpty() || (list && set.contains(id)))
            all.push_back(
                classroom::progressOn(list ? **list : words::WordList{id, QFileInfo(id).completeBaseName(), {}, {}},
                                      set.contains(id), notebook));
    }
    return all;
}

classroom::ClassReport Files::reportOn(const words::ListSummary &list, const std::vector<classroom::Player> &pupils)
{
    const LoadedList loaded = lists.load(list.id, list.language);
    if (!loaded)
        return {list, {}, {}, {}, {}};
    return classroom::classReport(**loaded, classes.assignments(), pupils,
                                  [&](const classroom::Player &pupil) { return progress.notebook(pupil.id, list.id); });
}

} // namespace storage
