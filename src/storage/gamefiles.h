#pragma once

#include "storage/datafolder.h"

#include <memory>

namespace storage {

constexpr int finishedGamesKept = 50;

/// Names one saved game. The kind is "battleship", "hangman" or "network".
struct SaveKey {
    QString playerId;
    QString kind;
    QString gameId;
};

struct SavedGame {
    SaveKey key;
    QJsonObject record;
};

/// Each player's games. A game in progress is claimed by the program that plays it, so a second program on the same
/// folder never takes it up or overwrites it.
class GameFiles {
public:
    explicit GameFiles(DataFolder &folder) : m_folder(folder) {}

    /// Claims every game in progress that no program is playing, last played first. Release those that are not wanted.
    std::vector<SavedGame> claimAll(const QString &playerId, const QString &kind);
    /// False if it is only waiting in memory.
    bool save(const SaveKey &key, const QJsonObject &record);
    void release(const SaveKey &key);
    void discard(const SaveKey &key);
    /// Sets aside a save whose moves break the rules.
    void reject(const SaveKey &key);

    /// Safe to repeat. Only the latest of each kind are kept.
    void archive(const SaveKey &key, qint64 finishedAt, const QJsonObject &record);
    /// Newest first.
    std::vector<QJsonObject> finished(const QString &playerId, const QString &kind);

private:
    bool claim(const QString &path);

    DataFolder &m_folder;
    std::map<QString, std::unique_ptr<QLockFile>> m_claims;
};

} // namespace storage
