#pragma once

#include "storage/outbox.h"
#include "storage/twocopies.h"
#include <QDir>

namespace storage {

/// Why work is not in the data folder yet.
struct WriteFault {
    QString cause;       ///< The system's words. Empty while the folder is away.
    bool isKept = false; ///< On this computer, from where it will follow even after a restart.
    bool operator==(const WriteFault &) const = default;
};

struct DamagedFile {
    Damage damage;
    QString path;
};

/// A data folder, as one writer among many sees it. It reads anywhere, and writes only in its own folder there. What
/// cannot be written waits in the outbox, and shows in every read. Use it from one thread at a time.
class DataFolder {
public:
    explicit DataFolder(Place place);

    const Place &place() const { return m_place; }
    const Writer &writer() const { return m_writer; }
    bool isThere() const { return m_isThere; }
    /// This computer's copy of a class folder, which is read while that is away. Empty for any other folder.
    QString mirror() const
    {
        return m_place.isClassFolder ? m_writer.localStem() + QStringLiteral("-mirror") : QString();
    }
    /// Finds out whether it is there, and who writes in it.
    void look();
    /// Their folders' names, with this one's own.
    const QStringList &writers() const { return m_writers; }

    QString absolute(const QString &path) const;
    QString own(const QString &path) const { return m_writer.name() + u'/' + path; }
    /// The names in a folder, without second copies and scratch files.
    QStringList entries(const QString &folder) const;
    Loaded read(const QString &path);
    /// Of an own journal.
    QByteArray waitingLines(const QString &ownPath) const;

    /// Empty content removes the file.
    void write(const QString &ownPath, const QJsonObject &content);
    void append(const QString &ownPath, const QByteArray &lines);
    /// While it is held, changes are gathered. Otherwise each is written at once.
    void hold() { m_isHeld = true; }
    void flush();
    void abandonWaiting();
    const std::optional<WriteFault> &fault() const { return m_fault; }

    void noteDamage(const QString &path, Damage damage);
    /// Each file is reported once.
    std::vector<DamagedFile> takeDamage() { return std::exchange(m_untold, {}); }

private:
    bool findFolder();
    Written deliver();
    /// The folders on the way to a file, but never the data folder itself.
    Written makeWayTo(const QString &root, const QString &ownPath) const;

    Place m_place;
    Writer m_writer{m_place};
    Outbox m_outbox{m_writer};
    bool m_isNew;
    bool m_isThere = false;
    bool m_isHeld = false;
    QStringList m_writers;
    /// A file that tells this folder from another that may come to have its path.
    QString m_mark;
    std::optional<WriteFault> m_fault;
    QSet<QString> m_damaged;
    std::vector<DamagedFile> m_untold;
};

} // namespace storage
