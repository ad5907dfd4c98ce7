#include "storage/playerfiles.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace storage {
namespace {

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
    return playerFolder(id) + QStringLiteral("/player.ini");
}

QString historyPath(const QString &id)
{
    return playerFolder(id) + QStringLiteral("/history.jsonl");
}

classroom::Player playerFrom(const QString &id, const QJsonObject &stored)
{
    classroom::Player player{id,
                             validation::withoutControls(stored["name"].toString()),
                             stored["lastPlayed"].toString().toLongLong(),
                             {},
                             stored["recorded"].toString().split(u' ', Qt::SkipEmptyParts),
                             validation::withoutControls(stored["group"].toString()),
                             stored["face"].toString(QStringLiteral("-1")).toInt(),
                             stored["beginner"].toString() == u"true"};
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        const QString key = entry.key();
        const qsizetype slash = key.lastIndexOf(u'/');
        for (const auto &[field, member] : tallyFields)
            if (slash > 0 && QStringView(key).mid(slash + 1) == field)
                player.tallies[key.left(slash)].*member = entry.value().toString().toInt();
    }
    return player;
}

QJsonObject storedForm(const classroom::Player &player)
{
    QJsonObject stored{{"name", player.name},
                       {"lastPlayed", QString::number(player.lastPlayed)},
                       {"recorded", player.counted.join(u' ')}};
    if (!player.group.isEmpty())
        stored.insert(u"group", player.group);
    if (player.face >= 0)
        stored.insert(u"face", QString::number(player.face));
    if (player.isBeginner)
        stored.insert(u"beginner", "true");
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

QString PlayerFiles::likelyId(const QString &name)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(validation::nameKey(name).toUtf8(), QCryptographicHash::Sha256).left(6).toHex());
}

QStringList PlayerFiles::ids() const
{
    return m_folder.entries(QStringLiteral("players"));
}

std::optional<classroom::Player> PlayerFiles::byId(const QString &id)
{
    if (id.isEmpty())
        return std::nullopt;
    classroom::Player player = playerFrom(id, m_folder.read(totalsPath(id)));
    if (player.name.isEmpty() && m_folder.damageOf(totalsPath(id)) == Damage::Lost) {
        rebuild(id, nameInSavedGames(id));
        player = playerFrom(id, m_folder.read(totalsPath(id)));
    }
    if (m_toReset.remove(id) && !player.name.isEmpty() && !m_folder.isNewer(totalsPath(id))) {
        const DataFolder::Lock lock(m_folder);
        if (!player.tallies.isEmpty())
            change(id, &classroom::Player::clearTotals);
        player.clearTotals();
        m_folder.remove(historyPath(id));
        m_folder.remove(playerFolder(id) + QStringLiteral("/finished"));
    }
    return player.name.isEmpty() ? std::nullopt : std::optional(std::move(player));
}

QString PlayerFiles::nameInSavedGames(const QString &id)
{
    for (const QString shelf : {"/playing", "/finished"})
        for (const QString &kind : m_folder.entries(playerFolder(id) + shelf)) {
            const QString folder = playerFolder(id) + shelf + u'/' + kind;
            const QJsonArray seats =
                m_folder.read(folder + u'/' + m_folder.entries(folder).value(0)).value(u"seats").toArray();
            for (const QJsonValue seat : seats)
                if (seat["player"] == id)
                    return seat["name"].toString();
        }
    return {};
}

void PlayerFiles::rebuild(const QString &id, const QString &name)
{
    if (!name.isEmpty())
        change(id, [name, past = history(id)](classroom::Player &player) {
            player.name = name;
            if (player.counted.isEmpty())
                for (const classroom::GameResult &result : past)
                    player.add(result);
        });
}

std::optional<classroom::Player> PlayerFiles::byName(const QString &name)
{
    const QString key = validation::nameKey(name);
    if (auto likely = byId(likelyId(name)); likely && validation::nameKey(likely->name) == key)
        return likely;
    for (const QString &id : ids())
        if (auto player = byId(id); player && validation::nameKey(player->name) == key)
            return player;
    return std::nullopt;
}

classroom::Player PlayerFiles::join(const QString &name)
{
    if (const auto returning = byName(name))
        return *returning;
    const DataFolder::Lock lock(m_folder);
    QString id = likelyId(name);
    for (auto holder = byId(id); holder; holder = byId(id += u'x'))
        if (validation::nameKey(holder->name) == validation::nameKey(name))
            return *holder;
    m_folder.addFolder(playerFolder(id));
    rebuild(id, name);
    return byId(id).value_or(classroom::Player{id, name, 0, {}, {}});
}

validation::Checked<classroom::Player> PlayerFiles::rename(const QString &id, const QString &typedName)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    if (const auto holder = byName(*name); holder && holder->id != id)
        return validation::Refusal{validation::Problem::NameTaken, holder->name};
    if (byId(id))
        change(id, [name = *name](classroom::Player &player) { player.name = name; });
    return byId(id).value_or(classroom::Player());
}

QStringList PlayerFiles::pathsOf(const QString &id)
{
    return {playerFolder(id), totalsPath(id), historyPath(id)};
}

void PlayerFiles::remove(const QString &id)
{
    if (byId(id) && !m_folder.isNewer(totalsPath(id)))
        m_folder.remove(playerFolder(id));
}

void PlayerFiles::reset(const QStringList &ids)
{
    m_toReset.unite({ids.begin(), ids.end()});
}

void PlayerFiles::finishResets()
{
    for (const QString &id : m_toReset.values())
        byId(id);
}

void PlayerFiles::change(const QString &id, const std::function<void(classroom::Player &)> &edit)
{
    m_folder.update(totalsPath(id), [id, edit](QJsonObject &stored) {
        classroom::Player player = playerFrom(id, stored);
        edit(player);
        stored = storedForm(player);
    });
}

void PlayerFiles::record(const QString &id, const QString &name, const classroom::GameResult &result)
{
    const DataFolder::Lock lock(m_folder);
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
    if (!m_folder.isNewer(totalsPath(id)))
        m_folder.appendLine(historyPath(id), QJsonDocument(line).toJson(QJsonDocument::Compact));
    change(id, [name, result](classroom::Player &player) {
        if (player.name.isEmpty())
            player.name = name;
        player.add(result);
    });
}

void PlayerFiles::checkHistory(const classroom::Player &player)
{
    int played = player.tallies.value(classroom::allRounds).played;
    for (auto tally = player.tallies.begin(); tally != player.tallies.end(); ++tally)
        played += tally.key().startsWith(u"hangman/") ? 0 : tally->played;
    m_folder.readLines(historyPath(player.id), played);
}

std::vector<classroom::GameResult> PlayerFiles::history(const QString &id)
{
    if (m_toReset.contains(id))
        return {};
    std::vector<classroom::GameResult> results;
    QSet<QString> seen;
    for (const QByteArray &text : m_folder.readLines(historyPath(id))) {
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
