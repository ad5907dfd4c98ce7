#pragma once

#include "classroom/player.h"
#include "storage/datafolder.h"
#include "validation/input.h"

namespace storage {

QString playerFolder(const QString &playerId);

/// The players and their statistics: a small INI file of totals each, and beside it a line for every result.
class PlayerFiles {
public:
    explicit PlayerFiles(DataFolder &folder) : m_folder(folder) {}

    /// A folder is named after the player's first name, so that most players are found without reading the others.
    static QString likelyId(const QString &name);
    QStringList ids() const;
    std::optional<classroom::Player> byId(const QString &id);
    /// In any letter case.
    std::optional<classroom::Player> byName(const QString &name);
    /// The returning player of this valid name, or a new one.
    classroom::Player join(const QString &name);
    validation::Checked<classroom::Player> rename(const QString &id, const QString &typedName);
    void change(const QString &id, const std::function<void(classroom::Player &)> &edit);
    /// The player's folder, and the files in it that the folder's entries leave out.
    static QStringList pathsOf(const QString &id);
    void remove(const QString &id);
    /// Clears their statistics, and the finished games from which the Admiral learns. Each is cleared when they are
    /// next read, so that resetting thousands holds nothing else up.
    void reset(const QStringList &ids);
    void finishResets();

    /// Safe to repeat. It brings back no player who was removed. The name is for one whose totals were destroyed.
    void record(const QString &id, const QString &name, const classroom::GameResult &result);
    /// Oldest first.
    std::vector<classroom::GameResult> history(const QString &id);
    /// Works the totals out from the history, for when both their copies were destroyed.
    void rebuild(const QString &id, const QString &name);
    /// Notices a damaged history without working through it.
    void checkHistory(const classroom::Player &player);

private:
    QString nameInSavedGames(const QString &id);

    DataFolder &m_folder;
    QSet<QString> m_toReset;
};

} // namespace storage
