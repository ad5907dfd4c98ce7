#include "storage/gamefiles.h"

#include <QRegularExpression>
#include <ranges>

namespace storage {

namespace {

QString playingPath(const SaveKey &key)
{
    return QStringLiteral("playing/%1/%2/%3.save").arg(key.playerId, key.kind, key.gameId);
}

} // namespace

QStringList GameFiles::shelves(const QString &shelf, const QString &playerId) const
{
    QStringList folders{FormatOne::playerFolder(playerId) + u'/' + shelf};
    for (const QString &writer : m_folder.writers())
        folders << writer + u'/' + shelf + u'/' + playerId;
    return folders;
}

QStringList GameFiles::savesIn(const QString &folder) const
{
    static const QRegularExpression saveName(QStringLiteral("^(\\d+-)?[0-9a-f]+\\.save\\z"));
    return m_folder.entries(folder).filter(saveName);
}

QString GameFiles::lockPathOf(const SaveKey &key) const
{
    return m_folder.writer().localStem() + u'-' + key.gameId + QStringLiteral(".open");
}

QStringList GameFiles::kindsOf(const QString &playerId)
{
    QStringList kinds;
    for (const QString &shelf : shelves(QStringLiteral("playing"), playerId))
        kinds += m_folder.entries(shelf);
    kinds.removeDuplicates();
    return kinds;
}

std::vector<SavedGame> GameFiles::inProgress(const QString &playerId, const QString &kind)
{
    if (playerId.isEmpty())
        return {};
    QHash<QString, int> closedAt;
    for (const Event &event : m_journals.eventsOf(topics::players, playerId))
        if (const QJsonObject closed = event.kind == "closed" ? event.data() : QJsonObject(); !closed.isEmpty())
            closedAt[closed["game"].toString()] = closed["revision"].toInt();
    std::map<QString, QJsonObject> furthest;
    for (const QString &shelf : shelves(QStringLiteral("playing"), playerId)) {
        const bool isOwn = shelf.startsWith(m_folder.own({}));
        // Only the computer that a rival dials can take up a network game.
        if (kind == u"network" && shelf.startsWith(writerPrefix) && !Writer::isOfThisComputer(shelf))
            continue;
        for (const QString &name : savesIn(shelf + u'/' + kind)) {
            const SaveKey key{playerId, kind, name.section(u'.', 0, 0)};
            const Loaded saved = m_folder.read(shelf + u'/' + kind + u'/' + name);
            const int revision = saved.content["revision"].toInt();
            if (saved.content.isEmpty() || saved.damage == Damage::Newer)
                continue;
            if (!isOwn)
                m_keptElsewhere << key.gameId;
            if (revision > closedAt.value(key.gameId, -1)
                && revision >= furthest[key.gameId].value(u"revision").toInt())
                furthest[key.gameId] = saved.content;
            else if (isOwn && !m_open.contains(key.gameId))
                m_folder.write(playingPath(key), {});
            m_revisions[key.gameId] = std::max({m_revisions.value(key.gameId), revision, closedAt.value(key.gameId)});
        }
    }
    std::vector<SavedGame> games;
    for (const auto &[id, record] : furthest) {
        QLockFile lock(lockPathOf({playerId, kind, id}));
        lock.setStaleLockTime(20);
        if (m_open.contains(id) || lock.tryLock(0) || lock.error() != QLockFile::LockFailedError)
            games.push_back({{playerId, kind, id}, record});
    }
    std::ranges::stable_sort(games, std::greater(),
                             [](const SavedGame &game) { return game.record["savedAt"].toInteger(); });
    return games;
}

bool GameFiles::save(const SaveKey &key, const QJsonObject &record)
{
    if (!m_open.contains(key.gameId))
        m_open.emplace(key.gameId, std::make_unique<QLockFile>(lockPathOf(key))).first->second->tryLock(0);
    QJsonObject stamped = record;
    stamped.insert(u"savedAt", m_folder.place().now());
    stamped.insert(u"revision", ++m_revisions[key.gameId]);
    m_folder.write(playingPath(key), stamped);
    m_folder.flush();
    return !m_folder.fault() || m_folder.fault()->isKept;
}

void GameFiles::release(const SaveKey &key)
{
    m_open.erase(key.gameId);
}

void GameFiles::discard(const SaveKey &key)
{
    // Another writer's copy is not this one's to remove.
    if (m_keptElsewhere.remove(key.gameId))
        m_journals.add(topics::players, Event::of(key.playerId, "closed",
                                                  {{"game", key.gameId}, {"revision", m_revisions.value(key.gameId)}}));
    m_revisions.remove(key.gameId);
    m_folder.write(playingPath(key), {});
    release(key);
}

void GameFiles::reject(const SaveKey &key)
{
    m_folder.noteDamage(m_folder.own(playingPath(key)), Damage::Lost);
    setAside(m_folder.absolute(m_folder.own(playingPath(key))));
    discard(key);
}

void GameFiles::archive(const SaveKey &key, qint64 finishedAt, const QJsonObject &record)
{
    const QString folder = QStringLiteral("finished/%1/%2").arg(key.playerId, key.kind);
    m_folder.write(folder + QStringLiteral("/%1-%2.save").arg(finishedAt, 14, 10, QChar(u'0')).arg(key.gameId), record);
    for (QStringList names = m_folder.entries(m_folder.own(folder)); names.size() > finishedGamesKept;)
        m_folder.write(folder + u'/' + names.takeFirst(), {});
}

std::vector<QJsonObject> GameFiles::finished(const QString &playerId, const QString &kind)
{
    const std::vector<Event> events = m_players.sinceReset(playerId);
    const qint64 resetAt =
        !events.empty() && events.front().kind == "reset" ? events.front().data().value(u"time").toInteger() : -1;
    // Their names start with the time.
    std::map<QString, QString, std::greater<>> paths;
    for (const QString &shelf : shelves(QStringLiteral("finished"), playerId))
        for (const QString &name : savesIn(shelf + u'/' + kind))
            if (name.section(u'-', 0, 0).toLongLong() > resetAt)
                paths[name] = shelf + u'/' + kind + u'/' + name;
    std::vector<QJsonObject> records;
    for (const QString &path : paths | std::views::values)
        if (const Loaded game = records.size() < finishedGamesKept ? m_folder.read(path) : Loaded();
            !game.content.isEmpty() && game.damage != Damage::Newer)
            records.push_back(game.content);
    return records;
}

void GameFiles::removeFinished(const QString &playerId)
{
    const QString shelf = QStringLiteral("finished/") + playerId;
    for (const QString &kind : m_folder.entries(m_folder.own(shelf)))
        for (const QString &name : m_folder.entries(m_folder.own(shelf + u'/' + kind)))
            m_folder.write(shelf + u'/' + kind + u'/' + name, {});
}

} // namespace storage
