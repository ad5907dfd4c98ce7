#pragma once

#include "storage/twocopies.h"

#include <QDir>
#include <QLockFile>
#include <QSet>

#include <functional>
#include <map>
#include <set>

namespace storage {

/// Why changes are waiting in memory.
struct WriteFault {
    bool isLocked = false; ///< Nothing is wrong with the disk, but the write lock cannot be had.
    QString cause;         ///< The system's words, or the path of the lock.

    bool operator==(const WriteFault &) const = default;
};

struct DamagedFile {
    Damage damage;
    QString path;
};

/// The data folder, by relative paths. A change that cannot be written waits in memory and shows in every read.
/// Use it from one thread at a time; other programs may use the folder at the same time.
///
/// A folder two levels down, such as a player's, is made only by addFolder(). Changes to files in one that another
/// program has removed are dropped, so that they do not bring it back.
class DataFolder {
public:
    using Change = std::function<void(QJsonObject &)>;

    explicit DataFolder(const QString &path);

    QString absolute(const QString &path) const { return m_root.filePath(path); }
    /// The names of what is in a folder, without second copies and scratch files.
    QStringList entries(const QString &folder) const;
    bool exists(const QString &path) const;

    /// Empty if there is no such file.
    QJsonObject read(const QString &path);
    QByteArrayList readLines(const QString &path, int atLeast = 0);
    std::optional<Damage> damageOf(const QString &path) const;
    bool isNewer(const QString &path) const { return damageOf(path) == Damage::Newer; }

    void addFolder(const QString &path);
    /// Reads, changes and writes as one step, whatever other programs do.
    void update(const QString &path, const Change &change);
    void replace(const QString &path, const QJsonObject &content);
    void appendLine(const QString &path, const QByteArray &line);
    /// Removes a file or a whole folder, once all that was changed before is safe.
    void remove(const QString &path);
    /// For a file that is whole but makes no sense.
    void reject(const QString &path);

    /// Tries to write all that waits. It waits for the lock only if that was free last time, or if `isLastChance`.
    void flush(bool isLastChance = false);
    const std::optional<WriteFault> &fault() const { return m_fault; }
    bool isWaiting(const QString &path) const { return m_waiting.contains(path); }
    /// Whether a change waits that is more than a repair, in any file but this one.
    bool hasWaitingWork(const QString &except) const;

    /// Each file is reported once.
    std::vector<DamagedFile> takeDamage() { return std::exchange(m_untold, {}); }
    QStringList takeVanishedFolders() { return std::exchange(m_vanished, {}); }

    /// Keeps other programs from writing while it lives, if the lock can be had.
    class Lock {
    public:
        explicit Lock(DataFolder &folder, bool isLastChance = false);
        ~Lock();
        Q_DISABLE_COPY_MOVE(Lock)

    private:
        DataFolder &m_folder;
    };

private:
    /// With neither changes nor lines, the file is only to be mended.
    struct Waiting {
        std::vector<Change> changes;
        QByteArray lines;
        bool isLog = false;
    };

    bool isRemoved(const QString &path) const;
    template <typename Content> void note(const QString &path, const Loaded<Content> &loaded);
    void noteDamage(const QString &path, Damage damage);
    void flushUnlessFailing();
    Written writeWaiting();
    Written write(const QString &path, const Waiting &waiting);
    Written erase(const QString &path);

    QDir m_root;
    QLockFile m_lock;
    int m_lockDepth = 0;
    bool m_wasLockRefused = false;
    std::map<QString, Waiting> m_waiting;
    std::set<QString> m_newFolders;
    std::set<QString> m_removals;
    std::optional<WriteFault> m_fault;
    QHash<QString, Damage> m_damage;
    std::vector<DamagedFile> m_untold;
    QStringList m_vanished;
};

} // namespace storage
