#include "storage/moving.h"

#include "core/gamekind.h"
#include "core/names.h"
#include <QJsonDocument>
#include <QSettings>

namespace storage {

namespace {

const QString broughtKey = QStringLiteral("class/brought");

void copyNew(const std::vector<Event> &events, Files &to, const QString &topic, const QString &subject)
{
    QSet<QByteArray> known;
    for (const Event &event : to.journals.eventsOf(topic, subject))
        known << event.id;
    for (Event event : events)
        if (event.kind != "reset" && event.kind != "closed" && !known.contains(event.id)) {
            event.subject = subject;
            event.stamp = 0;
            to.journals.add(topic, event);
        }
}

/// A namesake is taken to be the same player, unless the two are in different classes. Gives their id there.
QString bringPlayer(Files &from, Files &to, const QString &id)
{
    const classroom::Player &card = from.players.cardOf(id);
    const auto namesake = to.players.byName(card.name);
    const bool isAnother =
        namesake && !namesake->classId.isEmpty() && !card.classId.isEmpty() && namesake->classId != card.classId;
    const QString tag = " (" + from.school.stored().classOf(card).name.left(10) + u')';
    const QString newId =
        to.players.join(isAnother ? card.name.left(validation::maxNameLength - tag.size()) + tag : card.name).id;
    to.players.change(newId, [&](classroom::Player &player) {
        player.group = player.group.isEmpty() ? card.group : player.group;
        player.classId = player.classId.isEmpty() ? card.classId : player.classId;
        player.registered = player.registered.isEmpty() ? card.registered : player.registered;
        player.signInCard = std::max(player.signInCard, card.signInCard);
        player.face = player.face < 0 ? card.face : player.face;
        player.isBeginner = player.isBeginner || card.isBeginner;
        player.age = std::max(player.age, card.age);
        player.tint = std::max(player.tint, card.tint);
        player.likesWideSpacing = player.likesWideSpacing || card.likesWideSpacing;
    });
    const auto rehomed = [&](const QJsonObject &game) {
        return QJsonDocument::fromJson(
                   QJsonDocument(game).toJson().replace('"' + id.toUtf8() + '"', '"' + newId.toUtf8() + '"'))
            .object();
    };
    std::vector<Event> choices = from.journals.eventsOf(topics::players, id);
    std::erase_if(choices, [](const Event &event) { return event.kind != "choices"; });
    copyNew(choices, to, topics::players, newId);
    copyNew(from.journals.eventsOf(topics::marks, id), to, topics::marks, newId);
    copyNew(from.players.sinceReset(id), to, topics::players, newId);
    for (const QString &listId : from.progress.listsPlayed(id)) {
        copyNew(from.journals.eventsOf(topics::triesOn(listId), id), to, topics::triesOn(listId), newId);
        to.progress.setChoices(newId, QStringLiteral("met"), {{listId, true}});
    }
    for (const QString &kind : from.games.kindsOf(id))
        for (const SavedGame &game : from.games.inProgress(id, kind))
            to.games.save({newId, kind, game.key.gameId}, rehomed(game.record));
    for (const core::GameKind kind : core::valuesOf<core::GameKind>())
        for (const QJsonObject &game : from.games.finished(id, nameOf(kind)))
            to.games.archive({newId, nameOf(kind), game["id"].toString()}, game["finishedAt"].toInteger(),
                             rehomed(game));
    return newId;
}

/// A class that has a plan of its own there keeps it. `newIds` has each player's id there.
void bringClasses(Files &from, Files &to, const QHash<QString, QString> &newIds)
{
    QSet<QByteArray> known;
    for (const Event &event : to.journals.eventsOf(topics::classroom, topics::everyone))
        known << event.id;
    QHash<QString, std::vector<Event>> classes;
    for (Event &event : from.journals.eventsOf(topics::classroom, topics::everyone))
        if (const QJsonObject data = event.data(); data.contains(u"class")) {
            for (auto id = newIds.begin(); id != newIds.end(); ++id)
                event.json.replace(id.key().toUtf8() + '"', id->toUtf8() + '"');
            classes[data["class"].toString()].push_back(event);
        }
    for (auto events = classes.cbegin(); events != classes.cend(); ++events)
        if (to.school.stored().classes.value(events.key()).plan.columns.isEmpty()
            || std::ranges::any_of(*events, [&](const Event &event) { return known.contains(event.id); }))
            copyNew(*events, to, topics::classroom, topics::everyone);
}

/// Whoever was removed there stays so.
void bringAlong(Files &from, Files &to)
{
    for (const words::ListSummary &list : from.lists.own())
        if (!to.removals.isRemoved(list.id))
            copyNew(from.journals.eventsOf(topics::lists, list.id), to, topics::lists, list.id);
    for (const std::vector<words::ListSummary> &lists : {from.lists.own(), words::builtInLists()})
        for (const words::ListSummary &list : lists)
            if (const QString topic = topics::recordingsOf(list.id);
                !to.removals.isRemoved(list.id) && !from.lists.recordings(list.id).isEmpty())
                copyNew(from.journals.eventsOf(topic, topics::everyone), to, topic, topics::everyone);
    QHash<QString, QString> newIds;
    for (const QString &id : from.players.ids())
        if (!to.removals.isRemoved(id) || to.players.byName(from.players.cardOf(id).name))
            newIds.insert(id, bringPlayer(from, to, id));
    bringClasses(from, to, newIds);
    // A folder that has its own set lists and PIN keeps them.
    std::vector<classroom::Assignment> set =
        to.classes.assignments().empty() ? from.classes.assignments() : std::vector<classroom::Assignment>();
    std::ranges::reverse(set);
    for (classroom::Assignment &assignment : set) {
        if (const auto player = to.players.byName(from.players.cardOf(assignment.playerId).name))
            assignment.playerId = player->id;
        to.classes.setAssigned(assignment, true);
    }
    if (const StoredPin pin = to.classes.pin(); pin.isKnown && pin.hash.isEmpty() && !from.classes.pin().hash.isEmpty())
        to.classes.setPin(from.classes.pin());
}

/// Those who were brought along and then removed do not come back with this computer's own folder.
void leave(Files &files, bool bringsAlong)
{
    Files own(files.home.place(), false);
    own.hold();
    QStringList removed = files.settings.values().value(broughtKey).toString().split(u' ', Qt::SkipEmptyParts);
    removed.removeIf([&](const QString &id) { return !files.removals.isRemoved(id) || own.removals.isRemoved(id); });
    own.removals.remove(removed);
    removed.removeIf([&](const QString &id) { return !files.removals.isErased(id); });
    own.removals.erase(removed);
    if (bringsAlong)
        bringAlong(files, own);
    own.flush();
}

} // namespace

QString presetClassFolder()
{
    return QDir::fromNativeSeparators(
        QSettings(QStringLiteral("pencilgames"), QStringLiteral("site")).value("classFolder").toString());
}

core::Result<void, FolderRefusal> followPreset(const Place &place, const QString &preset)
{
    const QString followedKey = QStringLiteral("class/preset");
    if (preset.isEmpty())
        return {};
    Files files(place);
    if (files.settings.values().value(followedKey) == preset)
        return {};
    // The login's own players come along, but not another class's.
    if (const auto chosen = chooseClassFolder(files, preset, !files.classFolder);
        !chosen && chosen.error().problem != FolderRefusal::Problem::OwnFolder)
        return chosen;
    files.settings.set(followedKey, preset);
    files.flush();
    return {};
}

core::Result<void, FolderRefusal> chooseClassFolder(Files &files, const QString &path, bool bringsAlong)
{
    using enum FolderRefusal::Problem;
    const QFileInfo folder(path);
    if (!path.isEmpty()) {
        if (!folder.isDir() || folder.isRelative())
            return FolderRefusal{Missing};
        if (folder == QFileInfo(files.home.place().folder) || folder == QFileInfo(files.folder.place().folder))
            return FolderRefusal{OwnFolder};
        Place place = files.home.place();
        place.folder = path;
        Files shared(place, false);
        // An empty folder would be taken for a drive that is away.
        shared.journals.add(topics::classroom, Event::of(topics::everyone, "chosen", {}));
        if (shared.fault()) {
            shared.folder.abandonWaiting();
            return FolderRefusal{NotWritable, shared.fault()->cause};
        }
        shared.hold();
        if (bringsAlong)
            bringAlong(files, shared);
        shared.flush();
        QStringList brought = files.players.ids();
        for (const words::ListSummary &list : files.lists.own())
            brought << list.id;
        files.settings.set(broughtKey, bringsAlong ? brought.join(u' ') : QString());
    } else if (files.classFolder) {
        leave(files, bringsAlong);
    }
    files.settings.set(classFolderKey, path.isEmpty() ? path : QDir(path).absolutePath());
    return {};
}

} // namespace storage
