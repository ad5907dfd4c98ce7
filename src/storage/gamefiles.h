#pragma once

#include "storage/playerfiles.h"

namespace storage {

constexpr int finishedGamesKept = 50;

/// Names one saved game. The kind is that of its activity, or "network".
struct SaveKey {
    QString playerId;
    QString kind;
    QString gameId;
};

struct SavedGame {
    SaveKey key;
    QJsonObject record;
};

/// Each player's games. A writer saves in its own folder, and goes on from whichever writer's copy has got furthest.
class GameFiles {
public:
    GameFiles(DataFolder &folder, Journals &journals, PlayerFiles &players)
        : m_folder(folder), m_journals(journals), m_players(players)
    {
    }

    /// The games in progress, last played first, but none that another copy of the program on this computer has open.
    std::vector<SavedGame> inProgress(const QString &playerId, const QString &kind);
    /// The kinds that have any.
    QStringList kindsOf(const QString &playerId);
    /// False if it is only in memory. The game is open here until it is released.
    bool save(const SaveKey &key, const QJsonObject &record);
    void release(const SaveKey &key);
    void discard(const SaveKey &key);
    /// Sets aside a save whose moves break the rules.
    void reject(const SaveKey &key);

    /// Safe to repeat. Only the latest of each kind are kept.
    void archive(const SaveKey &key, qint64 finishedAt, const QJsonObject &record);
    /// Newest first.
    std::vector<QJsonObject> finished(const QString &playerId, const QString &kind);
    /// This writer's, after a reset.
    void removeFinished(const QString &playerId);

private:
    /// Where each writer, and format 1, would keep that player's games.
    QStringList shelves(const QString &shelf, const QString &playerId) const;
    /// Without conflict copies.
    QStringList savesIn(const QString &folder) const;
    QString lockPathOf(const SaveKey &key) const;

    DataFolder &m_folder;
    Journals &m_journals;
    PlayerFiles &m_players;
    /// How often each game has been saved, by any writer. No clock can tell which copy is further on.
    QHash<QString, int> m_revisions;
    QSet<QString> m_keptElsewhere;
    std::map<QString, std::unique_ptr<QLockFile>> m_open;
};

} // namespace storage
