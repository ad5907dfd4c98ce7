#include "storage/homework.h"

#include "storage/listformat.h"
#include "validation/input.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace storage {
namespace {

/// Among a player's choices. At home: the school's id of each list, and the sender. At school: their senders.
const QString homeworkKey = QStringLiteral("homework");
const QString sendersKey = QStringLiteral("senders");

QJsonArray triesToSend(Files &files, const QString &playerId, const QString &listId)
{
    QSet<QString> struck;
    for (const spelling::SittingReport &sitting : files.progress.sittings(playerId, listId))
        if (sitting.isStruck)
            struck << sitting.id;
    QJsonArray tries;
    for (const Event &event : files.journals.eventsOf(topics::triesOn(listId), playerId))
        if (QJsonObject data = event.data(); event.kind == "try" && !struck.contains(data["sitting"].toString())) {
            data.insert(u"id", QString::fromLatin1(event.id));
            data.insert(u"time", event.stamp);
            tries << data;
        }
    return tries;
}

/// One whose home has sent results before; else the only one with that name, or with that first name and that list.
QString pupilBehind(Files &files, const HomeResults &results)
{
    QStringList named;
    const QString key = validation::nameKey(results.name);
    for (const QString &id : files.players.ids()) {
        if (files.progress.choices(id, sendersKey)[results.sender].toBool())
            return id;
        const classroom::Player pupil = files.players.cardOf(id);
        const classroom::SchoolClass own = files.school.stored().classOf(pupil);
        const QStringList theirs = own.plan.columns.value(own.plan.columnOf(pupil)).values() + files.listsSetFor(pupil);
        const auto isTheirs = [&](const QString &listId) { return theirs.contains(listId); };
        if (!own.isPutAway && (validation::nameKey(pupil.name) + u' ').startsWith(key + u' ')
            && std::ranges::any_of(results.tries.keys(), isTheirs))
            named << id;
    }
    return named.size() == 1 ? named.front() : QString();
}

QString sittingPrefixOf(const HomeResults &results)
{
    return "home-" + results.sender.left(8) + u'-';
}

/// What that home has sent counts for this pupil alone, whoever it was given to before.
void giveSenderTo(Files &files, const HomeResults &results)
{
    for (const QString &id : files.players.ids()) {
        QJsonObject senders = files.progress.choices(id, sendersKey);
        const bool isTheirs = id == results.playerId;
        if (senders.value(results.sender).toBool() == isTheirs)
            continue;
        senders.insert(results.sender, isTheirs);
        files.progress.setChoices(id, sendersKey, senders);
        for (const QString &listId : files.progress.listsPlayed(id))
            for (const spelling::SittingReport &sitting : files.progress.sittings(id, listId))
                if (sitting.id.startsWith(sittingPrefixOf(results)))
                    files.progress.setStruck(id, listId, sitting.id, !isTheirs);
    }
}

} // namespace

LoadedList takeHomework(Files &files, const QString &playerId, const QString &path, const QString &language)
{
    const auto bytes = readListFile(path);
    LoadedList sent = bytes ? loadListFile(path, language) : bytes.error();
    if (!sent)
        return sent;
    const QString origin = originOf(*bytes);
    words::WordList list = **sent;
    list.id = words::ownListPrefix + checksumOf((origin.isEmpty() ? list.title : origin).toUtf8()).left(12);
    const LoadedList before = files.lists.load(list.id, language);
    const auto saved = files.lists.save(list, before ? **before : words::WordList());
    if (!saved)
        return saved.error();
    QJsonObject homework = files.progress.choices(playerId, homeworkKey);
    QJsonArray lists{QJsonArray{list.id, origin}};
    for (const QJsonArray earlier = homework["lists"].toArray(); const QJsonValue each : earlier)
        if (each[0] != list.id) {
            files.classes.setAssigned({each[0].toString(), playerId}, false);
            // A few weeks, for a file that was forgotten.
            if (lists.size() < 4)
                lists << each;
        }
    files.progress.setChoices(
        playerId, homeworkKey,
        {{"lists", lists}, {"sender", homework["sender"].toString(QUuid::createUuid().toString(QUuid::Id128))}});
    files.classes.setAssigned({list.id, playerId}, true);
    // Whoever has homework is a child, and so gets the balloons.
    files.players.change(playerId, [](classroom::Player &player) {
        player.age = player.age == classroom::Age::Unknown ? classroom::Age::Child : player.age;
    });
    return saved->list;
}

bool hasHomework(Files &files, const QString &playerId)
{
    return !files.progress.choices(playerId, homeworkKey).isEmpty();
}

QByteArray resultsForSchool(Files &files, const QString &playerId)
{
    const QJsonObject homework = files.progress.choices(playerId, homeworkKey);
    QJsonObject tries;
    for (const QJsonArray lists = homework["lists"].toArray(); const QJsonValue list : lists)
        tries.insert(list[1].toString(), triesToSend(files, playerId, list[0].toString()));
    return *formatFile(
        u'.' + resultsSuffix,
        {{"sender", homework["sender"]}, {"name", files.players.cardOf(playerId).name}, {"tries", tries}});
}

core::Result<HomeResults, ResultsFault> readResults(Files &files, const QString &path)
{
    constexpr qint64 largest = 2'000'000;
    if (QFileInfo(path).size() > largest)
        return ResultsFault::TooLarge;
    const std::optional<QByteArray> bytes = QFileInfo(path).isFile() ? readWhole(path) : std::nullopt;
    if (!bytes)
        return ResultsFault::Unreadable;
    if (const FileState state = stateOf(u'.' + resultsSuffix, *bytes); state != FileState::Good)
        return state == FileState::Newer ? ResultsFault::Newer : ResultsFault::Damaged;
    const QJsonObject content = parseFile(u'.' + resultsSuffix, *bytes);
    const auto name = validation::name(content["name"].toString());
    if (!name || content["sender"].toString().isEmpty())
        return ResultsFault::Damaged;
    HomeResults results{content["sender"].toString().left(32), *name, content["tries"].toObject()};
    for (const QString &listId : results.tries.keys())
        if (listId.startsWith(words::fileListPrefix) || !files.lists.load(listId, {}))
            results.tries.remove(listId);
    if (results.tries.isEmpty())
        return ResultsFault::UnknownList;
    results.playerId = pupilBehind(files, results);
    return results;
}

int addResults(Files &files, const HomeResults &results)
{
    giveSenderTo(files, results);
    int added = 0;
    for (const QString &listId : results.tries.keys()) {
        const LoadedList list = files.lists.load(listId, {});
        const QHash<QString, QString> corrected =
            listId.startsWith(words::ownListPrefix) ? files.lists.correctedIn(listId) : QHash<QString, QString>();
        QSet<QByteArray> known;
        for (const Event &event : files.journals.eventsOf(topics::triesOn(listId), results.playerId))
            known << event.id;
        for (const QJsonArray tries = list ? results.tries[listId].toArray() : QJsonArray();
             const QJsonValue sent : tries) {
            const QString word = corrected.key(sent["word"].toString(), sent["word"].toString());
            QJsonObject data{{"word", corrected.value(word, word)},
                             {"day", std::min(sent["day"].toInt(), files.school.today())},
                             {"sitting", sittingPrefixOf(results) + sent["sitting"].toString().left(40)},
                             {"wrote", validation::tidy(sent["wrote"].toString().left(100))},
                             {"home", true}};
            for (const QString flag : {"looked", "shown", "game", "test"})
                data.insert(flag, sent[flag].toBool());
            Event event = Event::of(results.playerId, "try", data, (results.sender + sent["id"].toString()).toUtf8());
            if (known.contains(event.id) || std::ranges::count((*list)->entries, word, &words::Entry::word) == 0)
                continue;
            // By its own time, so that Tuesday's mistake at home does not undo Wednesday's good day at school.
            event.stamp = std::clamp<qint64>(sent["time"].toInteger(), 1, files.folder.place().now());
            known << event.id;
            files.journals.add(topics::triesOn(listId), event);
            ++added;
        }
        if (!files.progress.listsPlayed(results.playerId).contains(listId))
            files.progress.setChoices(results.playerId, QStringLiteral("met"), {{listId, true}});
    }
    return added;
}

} // namespace storage
