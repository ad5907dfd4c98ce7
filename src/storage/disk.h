#pragma once

#include <QDir>
#include <QJsonObject>
#include <QLockFile>
#include <QObject>
#include <QSet>

#include <functional>
#include <map>

namespace storage {

enum class Notice { Restored, Lost, Newer };

/// The data folder. Every file has a second copy, from which it is restored when damaged. A change that cannot be
/// written is kept in memory, shows in every read, and is tried again with the next one. Paths are relative.
/// Use it from one thread at a time; other programs may use the folder at the same time.
class Disk : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(QJsonObject &)>;

    explicit Disk(const QString &folder);

    QString absolute(const QString &path) const { return m_root.filePath(path); }
    /// The names of what is in a folder, without second copies and scratch files.
    QStringList entries(const QString &folder) const;

    /// Empty if there is no such file.
    QJsonObject read(const QString &path);
    /// Reads, changes and writes as one step, whatever other programs do.
    void update(const QString &path, const Change &change);
    void replace(const QString &path, const QJsonObject &content);
    void appendLine(const QString &path, const QByteArray &line);
    QByteArrayList lines(const QString &path) const;
    /// Removes a file or a whole folder.
    void remove(const QString &path);
    /// For a file that is whole but makes no sense.
    void reject(const QString &path);
    bool isNewer(const QString &path) const { return m_newer.contains(path); }
    void retryUnsaved();

    /// Keeps other programs from writing while it lives.
    class Lock {
    public:
        explicit Lock(Disk &disk);
        ~Lock();
        Q_DISABLE_COPY_MOVE(Lock)

    private:
        Disk &m_disk;
    };

Q_SIGNALS:
    void noticed(storage::Notice notice, const QString &file);
    void savingChanged(bool isSaving);

private:
    /// Nothing if the file is there but may not be read, and so must not be replaced.
    std::optional<QJsonObject> load(const QString &path);
    QJsonObject recover(const QString &path);
    void setAside(const QString &file);
    void tell(Notice notice, const QString &path);
    bool save(const QString &path, const std::vector<Change> &changes);
    bool saveLines(const QString &path, const QByteArray &lines);

    QDir m_root;
    QLockFile m_lock;
    int m_lockDepth = 0;
    std::map<QString, std::vector<Change>> m_unsaved;
    std::map<QString, QByteArray> m_unsavedLines;
    QHash<QString, std::pair<QByteArray, QJsonObject>> m_parsed;
    QSet<QString> m_newer;
    QSet<QString> m_told;
    bool m_isSaving = true;
};

} // namespace storage
