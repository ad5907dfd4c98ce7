#include "storage/gamefiles.h"

#include "storage/playerfiles.h"

#include <QDateTime>

#include <algorithm>

namespace storage {
namespace {

const QString saveSuffix = QStringLiteral(".save");

QString playingFolder(const QString &playerId, const QString &kind)
{
    return playerFolder(playerId) + QStringLiteral("/playing/") + kind;
}

QString finishedFolder(const QString &playerId, const QString &kind)
{
    return playerFolder(playerId) + QStringLiteral("/finished/") + kind;
}

QString pathOf(const SaveKey &key)
{
    return playingFolder(key.playerId, key.kind) + u'/' + key.gameId + saveSuffix;
}

} // namespace

bool GameFiles::claim(const QString &path)
{
    if (m_claims.contains(path))
        return true;
    const QString file = m_folder.absolute(path);
    if (m_folder.exists(path.section(u'/', 0, 1)))
        QDir().mkpath(QFileInfo(file).path());
    auto lock = std::make_unique<QLockFile>(file + QStringLiteral(".lock"));
    lock->setStaleLockTime(20);
    // Where no lock can be made, as on a read-only disk, the game may still be played.
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError)
        return false;
    m_claims.emplace(path, std::move(lock));
    return true;
}

std::vector<SavedGame> GameFiles::claimAll(const QString &playerId, const QString &kind)
{
    std::vector<SavedGame> games;
    if (playerId.isEmpty())
        return games;
    for (const QString &name : m_folder.entries(playingFolder(playerId, kind))) {
        const SaveKey key{playerId, kind, name.section(u'.', 0, 0)};
        if (!claim(pathOf(key)))
            continue;
        const QJsonObject record = m_folder.read(pathOf(key));
        if (record.isEmpty() || m_folder.isNewer(pathOf(key)))
            release(key);
        else
            games.push_back({key, record});
    }
    std::ranges::stable_sort(games, std::greater(),
                             [](const SavedGame &game) { return game.record["savedAt"].toInteger(); });
    return games;
}

bool GameFiles::save(const SaveKey &key, const QJsonObject &record)
{
    claim(pathOf(key));
    QJsonObject stamped = record;
    stamped.insert(u"savedAt", QDateTime::currentMSecsSinceEpoch());
    m_folder.replace(pathOf(key), stamped);
    m_folder.flush();
    return !m_folder.isWaiting(pathOf(key));
}

void GameFiles::release(const SaveKey &key)
{
    m_claims.erase(pathOf(key));
}

void GameFiles::discard(const SaveKey &key)
{
    m_folder.remove(pathOf(key));
    release(key);
}

void GameFiles::reject(const SaveKey &key)
{
    m_folder.reject(pathOf(key));
    release(key);
}

void GameFiles::archive(const SaveKey &key, qint64 finishedAt, const QJsonObject &record)
{
    const DataFolder::Lock lock(m_folder);
    const QString folder = finishedFolder(key.playerId, key.kind);
    m_folder.replace(folder + QStringLiteral("/%1-").arg(finishedAt, 14, 10, QChar(u'0')) + key.gameId + saveSuffix,
                     record);
    for (QStringList names = m_folder.entries(folder); names.size() > finishedGamesKept;)
        m_folder.remove(folder + u'/' + names.takeFirst());
}

std::vector<QJsonObject> GameFiles::finished(const QString &playerId, const QString &kind)
{
    const QString folder = finishedFolder(playerId, kind);
    std::vector<QJsonObject> records;
    for (const QString &name : m_folder.entries(folder)) {
        const QString path = folder + u'/' + name;
        if (const QJsonObject record = m_folder.read(path); !record.isEmpty() && !m_folder.isNewer(path))
            records.push_back(record);
    }
    std::ranges::reverse(records);
    return records;
}

} // namespace storage
