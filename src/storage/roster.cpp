#include "storage/roster.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace storage {
namespace {

const std::array<std::pair<QString, int Tally::*>, 9> tallyFields{{
    {"played", &Tally::played},
    {"won", &Tally::won},
    {"hinted", &Tally::hinted},
    {"streak", &Tally::streak},
    {"bestStreak", &Tally::bestStreak},
    {"wrongGuesses", &Tally::wrongGuesses},
    {"shots", &Tally::shots},
    {"hits", &Tally::hits},
    {"fewestShots", &Tally::fewestShots},
}};

QString totalsPath(const QString &id)
{
    return playerFolder(id) + QStringLiteral("/player.ini");
}

QString historyPath(const QString &id)
{
    return playerFolder(id) + QStringLiteral("/history.jsonl");
}

/// A folder is named after the player's first name, so that most players are found without reading the others.
QString likelyId(const QString &name)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(validation::nameKey(name).toUtf8(), QCryptographicHash::Sha256).left(6).toHex());
}

Player playerFrom(const QString &id, const QJsonObject &stored)
{
    Player player{id,
                  stored["name"].toString(),
                  stored["lastPlayed"].toString().toLongLong(),
                  {},
                  stored["recorded"].toString().split(u' ', Qt::SkipEmptyParts)};
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        const QString key = entry.key();
        const qsizetype slash = key.lastIndexOf(u'/');
        for (const auto &[field, member] : tallyFields)
            if (slash > 0 && QStringView(key).mid(slash + 1) == field)
                player.tallies[key.left(slash)].*member = entry.value().toString().toInt();
    }
    return player;
}

QJsonObject storedForm(const Player &player)
{
    QJsonObject stored{{"name", player.name},
                       {"lastPlayed", QString::number(player.lastPlayed)},
                       {"recorded", player.counted.join(u' ')}};
    for (auto tally = player.tallies.begin(); tally != player.tallies.end(); ++tally)
        for (const auto &[field, member] : tallyFields)
            if ((*tally).*member != 0)
                stored.insert(tally.key() + u'/' + field, QString::number((*tally).*member));
    return stored;
}

} // namespace

QString playerFolder(const QString &playerId)
{
    return QStringLiteral("players/") + playerId;
}

std::vector<Player> Roster::all()
{
    std::vector<Player> players;
    for (const QString &id : m_disk.entries(QStringLiteral("players")))
        if (auto player = byId(id))
            players.push_back(std::move(*player));
    std::ranges::stable_sort(players, [](const Player &one, const Player &other) {
        return QString::localeAwareCompare(one.name.toLower(), other.name.toLower()) < 0;
    });
    return players;
}

std::optional<Player> Roster::byId(const QString &id)
{
    if (id.isEmpty())
        return std::nullopt;
    Player player = playerFrom(id, m_disk.read(totalsPath(id)));
    return player.name.isEmpty() ? std::nullopt : std::optional(std::move(player));
}

std::optional<Player> Roster::byName(const QString &name)
{
    const QString key = validation::nameKey(name);
    if (auto likely = byId(likelyId(name)); likely && validation::nameKey(likely->name) == key)
        return likely;
    for (const Player &player : all())
        if (validation::nameKey(player.name) == key)
            return player;
    return std::nullopt;
}

Player Roster::join(const QString &name)
{
    if (const auto returning = byName(name))
        return *returning;
    const Disk::Lock lock(m_disk);
    QString id = likelyId(name);
    for (auto holder = byId(id); holder; holder = byId(id += u'x'))
        if (validation::nameKey(holder->name) == validation::nameKey(name))
            return *holder;
    // If both copies of the totals were destroyed, the history is still there to rebuild them.
    change(id, [name, past = history(id)](Player &player) {
        player.name = name;
        if (player.counted.isEmpty())
            for (const GameResult &result : past)
                player.add(result);
    });
    return byId(id).value_or(Player{id, name, 0, {}, {}});
}

validation::Checked<Player> Roster::rename(const QString &id, const QString &typedName)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    const Disk::Lock lock(m_disk);
    if (const auto holder = byName(*name); holder && holder->id != id)
        return validation::Refusal{validation::Problem::NameTaken, holder->name};
    change(id, [name = *name](Player &player) { player.name = name; });
    return byId(id).value_or(Player());
}

void Roster::remove(const QString &id)
{
    if (byId(id) && !m_disk.isNewer(totalsPath(id)))
        m_disk.remove(playerFolder(id));
}

void Roster::reset(const QString &id)
{
    const Disk::Lock lock(m_disk);
    if (!byId(id) || m_disk.isNewer(totalsPath(id)))
        return;
    change(id, [](Player &player) {
        player.tallies.clear();
        player.lastPlayed = 0;
    });
    m_disk.remove(historyPath(id));
    m_disk.remove(playerFolder(id) + QStringLiteral("/finished"));
}

void Roster::change(const QString &id, const std::function<void(Player &)> &edit)
{
    m_disk.update(totalsPath(id), [id, edit](QJsonObject &stored) {
        Player player = playerFrom(id, stored);
        edit(player);
        stored = storedForm(player);
    });
}

void Roster::record(const QString &id, const QString &name, const GameResult &result)
{
    const Disk::Lock lock(m_disk);
    if (const auto player = byId(id); player && player->counted.contains(result.id))
        return;
    const QJsonObject line{{"id", result.id},
                           {"time", result.time},
                           {"categories", QJsonArray::fromStringList(result.categories)},
                           {"won", result.won},
                           {"hinted", result.hinted},
                           {"wrongGuesses", result.wrongGuesses},
                           {"shots", result.shots},
                           {"hits", result.hits},
                           {"sankFleet", result.sankFleet}};
    if (!m_disk.isNewer(totalsPath(id)))
        m_disk.appendLine(historyPath(id), QJsonDocument(line).toJson(QJsonDocument::Compact));
    change(id, [name, result](Player &player) {
        if (player.name.isEmpty())
            player.name = name;
        player.add(result);
    });
}

std::vector<GameResult> Roster::history(const QString &id)
{
    std::vector<GameResult> results;
    QSet<QString> seen;
    for (const QByteArray &text : m_disk.lines(historyPath(id))) {
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        const QString resultId = line["id"].toString();
        const QStringList categories = line["categories"].toVariant().toStringList();
        if (categories.isEmpty() || seen.contains(resultId))
            continue;
        seen << resultId;
        results.push_back({resultId, line["time"].toInteger(), categories, line["won"].toBool(),
                           line["hinted"].toBool(), line["wrongGuesses"].toInt(), line["shots"].toInt(),
                           line["hits"].toInt(), line["sankFleet"].toBool()});
    }
    return results;
}

} // namespace storage
