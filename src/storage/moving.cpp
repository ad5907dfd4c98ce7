#include "storage/moving.h"

#include "core/gamekind.h"
#include "core/names.h"
#include <QJsonDocument>

namespace storage {

namespace {

/// A namesake in the class is taken to be the same player.
void bringPlayer(Files &from, Files &to, const QString &id)
{
    const classroom::Player &card = from.players.cardOf(id);
    const QString newId = to.players.join(card.name).id;
    to.players.change(newId, [&](classroom::Player &player) {
        player.group = player.group.isEmpty() ? card.group : player.group;
        player.face = player.face < 0 ? card.face : player.face;
        player.isBeginner = player.isBeginner || card.isBeginner;
    });
    const auto copy = [&](const QString &topic, const std::vector<Event> &events) {
        QSet<QByteArray> known;
        for (const Event &event : to.journals.eventsOf(topic, newId))
            known << event.id;
        for (Event event : events)
            if (event.subject = newId; event.kind != "reset" && event.kind != "closed" && !known.contains(event.id))
                to.journals.add(topic, event);
    };
    const auto rehomed = [&](const QJsonObject &game) {
        return QJsonDocument::fromJson(
                   QJsonDocument(game).toJson().replace('"' + id.toUtf8() + '"', '"' + newId.toUtf8() + '"'))
            .object();
    };
    std::vector<Event> choices = from.journals.eventsOf(topics::players, id);
    std::erase_if(choices, [](const Event &event) { return event.kind != "choices"; });
    copy(topics::players, choices);
    copy(topics::players, from.players.sinceReset(id));
    for (const QString &listId : from.progress.listsPlayed(id)) {
        copy(topics::triesOn(listId), from.journals.eventsOf(topics::triesOn(listId), id));
        to.progress.setChoices(newId, QStringLiteral("met"), {{listId, true}});
    }
    for (const QString &kind : from.games.kindsOf(id))
        for (const SavedGame &game : from.games.inProgress(id, kind))
            to.games.save({newId, kind, game.key.gameId}, rehomed(game.record));
    for (const core::GameKind kind : core::valuesOf<core::GameKind>())
        for (const QJsonObject &game : from.games.finished(id, nameOf(kind)))
            to.games.archive({newId, nameOf(kind), game["id"].toString()}, game["finishedAt"].toInteger(),
                             rehomed(game));
}

void bringAlong(Files &from, Files &to)
{
    for (const words::ListSummary &list : from.lists.own())
        if (to.journals.eventsOf(topics::lists, list.id).empty())
            for (const Event &event : from.journals.eventsOf(topics::lists, list.id))
                to.journals.add(topics::lists, event);
    for (const QString &id : from.players.ids())
        bringPlayer(from, to, id);
    // A class that has its own plan and PIN keeps them.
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

} // namespace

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
    }
    files.settings.set(classFolderKey, path.isEmpty() ? path : QDir(path).absolutePath());
    return {};
}

} // namespace storage
