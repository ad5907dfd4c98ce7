#include "storage/playerfiles.h"
#include "validation/json.h"

#include <QJsonArray>

namespace storage {

namespace {

using classroom::Player;

const std::array<std::pair<QString, int classroom::Tally::*>, 9> tallyFields{{
    {"played", &classroom::Tally::played},
    {"won", &classroom::Tally::won},
    {"hinted", &classroom::Tally::hinted},
    {"streak", &classroom::Tally::streak},
    {"bestStreak", &classroom::Tally::bestStreak},
    {"wrongGuesses", &classroom::Tally::wrongGuesses},
    {"shots", &classroom::Tally::shots},
    {"hits", &classroom::Tally::hits},
    {"fewestShots", &classroom::Tally::fewestShots},
}};

QString totalsPath(const QString &id)
{
    return QStringLiteral("statistics/%1.ini").arg(id);
}

void addTotals(Player &player, const QJsonObject &stored)
{
    QMap<QString, classroom::Tally> tallies;
    for (auto entry = stored.begin(); entry != stored.end(); ++entry)
        for (const auto &[field, member] : tallyFields)
            if (entry.key().endsWith(u'/' + field))
                tallies[entry.key().section(u'/', 0, -2)].*member = entry.value().toString().toInt();
    for (auto tally = tallies.begin(); tally != tallies.end(); ++tally)
        player.tallies[tally.key()].add(*tally);
    player.lastPlayed = std::max(player.lastPlayed, stored["lastPlayed"].toString().toLongLong());
    player.counted += stored["recorded"].toString().split(u' ', Qt::SkipEmptyParts);
}

QJsonObject storedTotals(const Player &player)
{
    QJsonObject stored{{"lastPlayed", QString::number(player.lastPlayed)}, {"recorded", player.counted.join(u' ')}};
    for (auto tally = player.tallies.begin(); tally != player.tallies.end(); ++tally)
        for (const auto &[field, member] : tallyFields)
            if ((*tally).*member != 0)
                stored.insert(tally.key() + u'/' + field, QString::number((*tally).*member));
    return stored;
}

QJsonObject storedCardOf(const Player &player)
{
    return {{"name", player.name},           {"group", player.group},   {"face", player.face},
            {"beginner", player.isBeginner}, {"tint", player.tint},     {"spaced", player.likesWideSpacing},
            {"age", nameOf(player.age)},     {"class", player.classId}, {"registered", player.registered},
            {"card", player.signInCard}};
}

classroom::GameResult resultFrom(const QJsonObject &line)
{
    return {line["id"].toString(), line["time"].toInteger(), line["categories"].toVariant().toStringList(),
            line["won"].toBool(),  line["hinted"].toBool(),  line["wrongGuesses"].toInt(),
            line["shots"].toInt(), line["hits"].toInt(),     line["sankFleet"].toBool()};
}

} // namespace

const PlayerFiles::Entry &PlayerFiles::entryOf(const QString &id)
{
    return m_entries.of(id, [&](const std::vector<Event> &events) {
        Player player{id, {}, 0, {}, {}};
        for (const Event &event : events)
            if (event.kind == "player" || event.kind == "joined") {
                const QJsonObject data = event.data();
                // A computer that had not heard of them may add them again, which renames nobody.
                if (event.kind == "player" || player.name.isEmpty())
                    player.name = validation::withoutControls(data["name"].toString(player.name));
                player.group = validation::withoutControls(data["group"].toString(player.group));
                player.classId = data["class"].toString(player.classId);
                player.registered = data["registered"].toString(player.registered);
                player.signInCard = data["card"].toInt(player.signInCard);
                player.face = data["face"].toInt(player.face);
                player.isBeginner = data["beginner"].toBool(player.isBeginner);
                player.age = data.contains(u"age")
                                 ? validation::enumFrom<classroom::Age>(data["age"]).value_or(player.age)
                                 : player.age;
                player.tint = data["tint"].toInt(player.tint);
                player.likesWideSpacing = data["spaced"].toBool(player.likesWideSpacing);
            }
        return Entry{player, validation::nameKey(player.name)};
    });
}

std::vector<Event> PlayerFiles::sinceReset(const QString &id)
{
    std::vector<Event> events = m_journals.eventsOf(topics::players, id);
    if (const auto reset = std::ranges::find(events.rbegin(), events.rend(), "reset", &Event::kind);
        reset != events.rend())
        events.erase(events.begin(), std::prev(reset.base()));
    return events;
}

/// This writer's QSettings file has them, unless other writers have added results since. A streak depends on the order
/// of all results, so then they are added up again.
const PlayerFiles::Totals &PlayerFiles::totalsOf(const QString &id)
{
    return m_totals.of(id, [&](const std::vector<Event> &) {
        std::vector<Event> events = sinceReset(id);
        std::erase_if(events, [](const Event &event) { return event.kind != "totals" && event.kind != "result"; });
        QByteArray ids;
        for (const Event &event : events)
            ids += event.id;
        Totals totals{{}, checksumOf(ids)};
        if (const QJsonObject stored =
                events.empty() ? QJsonObject() : m_folder.read(m_folder.own(totalsPath(id))).content;
            stored["covers"] == totals.covers)
            addTotals(totals.player, stored);
        else
            for (const Event &event : events)
                event.kind == "totals" ? addTotals(totals.player, event.data())
                                       : totals.player.add(resultFrom(event.data()));
        return totals;
    });
}

QStringList PlayerFiles::ids()
{
    QStringList ids = m_journals.subjectsOf(topics::classroom);
    ids.removeIf([this](const QString &id) { return cardOf(id).name.isEmpty() || m_removals.isRemoved(id); });
    return ids;
}

std::optional<Player> PlayerFiles::byId(const QString &id)
{
    Player player = cardOf(id);
    if (player.name.isEmpty() || m_removals.isRemoved(id))
        return std::nullopt;
    const Player &totals = totalsOf(id).player;
    std::tie(player.lastPlayed, player.tallies, player.counted) =
        std::tie(totals.lastPlayed, totals.tallies, totals.counted);
    return player;
}

std::optional<Player> PlayerFiles::byName(const QString &name)
{
    const QString key = validation::nameKey(name);
    for (const QString &id : m_journals.subjectsOf(topics::classroom))
        if (entryOf(id).nameKey == key && !m_removals.isRemoved(id))
            return byId(id);
    return std::nullopt;
}

QString PlayerFiles::lastActive()
{
    const QStringList all = ids();
    return all.isEmpty() ? QString() : std::ranges::max(all, {}, [this](const QString &id) {
        return m_journals.lastStampOf(topics::players, id);
    });
}

Player PlayerFiles::join(const QString &name)
{
    if (const auto returning = byName(name))
        return *returning;
    // From their first name, so that two computers that add one child at once agree. It stays when they are renamed.
    QString id = checksumOf(validation::nameKey(name).toUtf8()).left(12);
    while (!cardOf(id).name.isEmpty() || m_removals.isRemoved(id))
        id += u'x';
    m_journals.add(topics::classroom, Event::of(id, "joined", {{"name", name}}));
    return byId(id).value();
}

validation::Checked<Player> PlayerFiles::rename(const QString &id, const QString &typedName)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    if (const auto holder = byName(*name); holder && holder->id != id)
        return validation::Refusal{validation::Problem::NameTaken, holder->name};
    change(id, [&](Player &player) { player.name = *name; });
    return byId(id).value_or(Player());
}

void PlayerFiles::change(const QString &id, const std::function<void(Player &)> &edit)
{
    Player player = cardOf(id);
    const QJsonObject before = storedCardOf(player);
    edit(player);
    const QJsonObject changes = changesBetween(before, storedCardOf(player));
    if (!changes.isEmpty() && !before["name"].toString().isEmpty())
        m_journals.add(topics::classroom, Event::of(id, "player", changes));
}

void PlayerFiles::reset(const QString &id)
{
    m_journals.add(topics::players, Event::of(id, "reset", {{"time", m_folder.place().now()}}));
    if (QFileInfo::exists(m_folder.absolute(m_folder.own(totalsPath(id)))))
        m_folder.write(totalsPath(id), {});
}

void PlayerFiles::record(const QString &id, const classroom::GameResult &result)
{
    if (totalsOf(id).player.counted.contains(result.id))
        return;
    m_journals.add(topics::players, Event::of(id, "result",
                                              {{"id", result.id},
                                               {"time", result.time},
                                               {"categories", QJsonArray::fromStringList(result.categories)},
                                               {"won", result.won},
                                               {"hinted", result.hinted},
                                               {"wrongGuesses", result.wrongGuesses},
                                               {"shots", result.shots},
                                               {"hits", result.hits},
                                               {"sankFleet", result.sankFleet}},
                                              result.id.toUtf8()));
    const Totals &totals = totalsOf(id);
    QJsonObject stored = storedTotals(totals.player);
    stored.insert(u"name", cardOf(id).name);
    stored.insert(u"covers", totals.covers);
    m_folder.write(totalsPath(id), stored);
}

std::vector<classroom::GameResult> PlayerFiles::history(const QString &id)
{
    std::vector<classroom::GameResult> results;
    QSet<QString> seen;
    for (const Event &event : sinceReset(id))
        if (event.kind == "result" || event.kind == "counted")
            if (const classroom::GameResult result = resultFrom(event.data());
                !result.categories.isEmpty() && !seen.contains(result.id)) {
                seen << result.id;
                results.push_back(result);
            }
    return results;
}

} // namespace storage
