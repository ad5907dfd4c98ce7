#include "storage/shelf.h"

#include "storage/roster.h"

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

bool Shelf::claim(const QString &path)
{
    if (m_claims.contains(path))
        return true;
    const QString file = m_disk.absolute(path);
    QDir().mkpath(QFileInfo(file).path());
    auto lock = std::make_unique<QLockFile>(file + QStringLiteral(".lock"));
    lock->setStaleLockTime(20);
    // Where no lock can be made, as on a read-only disk, the game may still be played.
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError)
        return false;
    m_claims.emplace(path, std::move(lock));
    return true;
}

std::vector<SavedGame> Shelf::claimAll(const QString &playerId, const QString &kind)
{
    std::vector<SavedGame> games;
    for (const QString &name : m_disk.entries(playingFolder(playerId, kind))) {
        const SaveKey key{playerId, kind, name.section(u'.', 0, 0)};
        if (m_claims.contains(pathOf(key)) || !claim(pathOf(key)))
            continue;
        const QJsonObject record = m_disk.read(pathOf(key));
        if (record.isEmpty() || m_disk.isNewer(pathOf(key)))
            release(key);
        else
            games.push_back({key, record});
    }
    std::ranges::stable_sort(games, std::greater(),
                             [](const SavedGame &game) { return game.record["savedAt"].toInteger(); });
    return games;
}

void Shelf::save(const SaveKey &key, const QJsonObject &record)
{
    claim(pathOf(key));
    QJsonObject stamped = record;
    stamped.insert(u"savedAt", QDateTime::currentMSecsSinceEpoch());
    m_disk.replace(pathOf(key), stamped);
}

void Shelf::release(const SaveKey &key)
{
    m_claims.erase(pathOf(key));
}

void Shelf::discard(const SaveKey &key)
{
    m_disk.remove(pathOf(key));
    release(key);
}

void Shelf::reject(const SaveKey &key)
{
    m_disk.reject(pathOf(key));
    release(key);
}

void Shelf::archive(const SaveKey &key, qint64 finishedAt, const QJsonObject &record)
{
    const Disk::Lock lock(m_disk);
    const QString folder = finishedFolder(key.playerId, key.kind);
    m_disk.replace(folder + QStringLiteral("/%1-").arg(finishedAt, 14, 10, QChar(u'0')) + key.gameId + saveSuffix,
                   record);
    for (QStringList names = m_disk.entries(folder); names.size() > finishedGamesKept;)
        m_disk.remove(folder + u'/' + names.takeFirst());
}

std::vector<QJsonObject> Shelf::finished(const QString &playerId, const QString &kind)
{
    const QString folder = finishedFolder(playerId, kind);
    std::vector<QJsonObject> records;
    for (const QString &name : m_disk.entries(folder)) {
        const QString path = folder + u'/' + name;
        if (const QJsonObject record = m_disk.read(path); !record.isEmpty() && !m_disk.isNewer(path))
            records.push_back(record);
    }
    std::ranges::reverse(records);
    return records;
}

} // namespace storage
