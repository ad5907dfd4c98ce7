#include "storage/files.h"
#include <QFileInfo>

namespace storage {
namespace {

Notice::Subject subjectOf(const QString &path)
{
    using Subject = Notice::Subject;
    if (path.endsWith(u".log"))
        return Subject::Journal;
    static const QHash<QString, Subject> parts{{"settings.ini", Subject::Settings}, {"lists", Subject::List},
                                               {"player.ini", Subject::Statistics}, {"statistics", Subject::Statistics},
                                               {"choices.save", Subject::Choices},  {"decks", Subject::Progress},
                                               {"playing", Subject::Game},          {"finished", Subject::Game}};
    for (const QString &part : path.split(u'/'))
        if (parts.contains(part))
            return parts[part];
    return Subject::Class;
}

} // namespace

Files::Files(const Place &place, bool followsChoice)
    : home(place), classFolder([&]() -> std::unique_ptr<DataFolder> {
          Place chosen = place;
          chosen.folder = followsChoice ? settings.values().value(classFolderKey).toString() : QString();
          chosen.isClassFolder = true;
          return chosen.folder.isEmpty() ? nullptr : std::make_unique<DataFolder>(chosen);
      }())
{
}

bool Files::look()
{
    const bool hasNews = journals.look();
    removals.tidy();
    return hasNews;
}

void Files::hold()
{
    home.hold();
    folder.hold();
}

void Files::flush()
{
    folder.flush();
    if (classFolder)
        home.flush();
}

std::vector<Notice> Files::takeNotices()
{
    std::vector<Notice> notices;
    for (DataFolder *damaged : {&folder, &home})
        for (const auto &[damage, path] : damaged->takeDamage()) {
            const QFileInfo file(damaged->absolute(path));
            // Damage that stays, as format 1's does, is told once.
            const QString key = "told/" + checksumOf(path.toUtf8());
            const QString state = QString::number(file.size()) + u' ' + file.lastModified().toString(Qt::ISODate);
            if (damage != Damage::Unreadable && damage != Damage::Newer
                && (!path.startsWith(writerPrefix) || damage == Damage::PartLost)) {
                if (settings.values()[key] == state)
                    continue;
                settings.set(key, state);
            }
            Notice notice{damage, subjectOf(path), {}, QDir::toNativeSeparators(file.filePath())};
            if (notice.subject == Notice::Subject::List)
                notice.owner = folder.read(path).content.value(u"title").toString();
            else
                notice.owner = players
                                   .cardOf(path.section(u'/', path.startsWith(writerPrefix) ? 2 : 1)
                                               .section(u'/', 0, 0)
                                               .section(u'.', 0, 0))
                                   .name;
            notices.push_back(notice);
        }
    return notices;
}

QStringList Files::listsSetFor(const classroom::Player &player)
{
    QStringList ids{school.listFor(player)};
    for (const classroom::Assignment &assignment : classes.assignments())
        if (assignment.isFor(player))
            ids << assignment.listId;
    ids.removeDuplicates();
    ids.removeIf([this](const QString &id) { return id.isEmpty() || removals.isRemoved(id); });
    return ids;
}

QSet<QString> Files::testedWords(const QString &playerId)
{
    QSet<QString> tested;
    for (const classroom::Test &test : school.runningTests())
        if (const LoadedList list =
                test.classId == players.cardOf(playerId).classId ? lists.load(test.listId, {}) : lists::ListRefusal{})
            for (const words::Entry &entry : classroom::testWordsOf(**list))
                tested << words::banKey(entry.word);
    return tested;
}

std::vector<classroom::ListProgress> Files::progressOf(const classroom::Player &player)
{
    const QStringList set = listsSetFor(player);
    QStringList ids = set + progress.listsPlayed(player.id);
    ids.removeDuplicates();
    ids.removeIf([this](const QString &id) { return removals.isRemoved(id); });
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
    std::vector<classroom::Assignment> set = classes.assignments();
    for (const classroom::Player &pupil : pupils)
        if (const classroom::Plan plan = school.stored().classOf(pupil).plan;
            !plan.columns.value(plan.columnOf(pupil)).keys(list.id).isEmpty())
            set.push_back({list.id, pupil.id});
    return classroom::classReport(**loaded, set, pupils,
                                  [&](const classroom::Player &pupil) { return progress.notebook(pupil.id, list.id); });
}

} // namespace storage
