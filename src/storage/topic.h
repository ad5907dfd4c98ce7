#pragma once

#include "storage/datafolder.h"
#include "storage/event.h"

namespace storage {

/// All that has been read of every writer's journal on one topic. Nothing that was read is forgotten.
class Topic {
public:
    Topic(DataFolder &folder, QString name) : m_folder(folder), m_name(std::move(name)) {}

    static QString journalOf(const QString &topic) { return topic + QStringLiteral("/journal.log"); }
    /// Reads what has been added. True if another writer added anything.
    bool catchUp();
    /// Gives the number of lines that are damaged.
    int take(const QByteArray &lines);

    /// In their one order, each once.
    std::vector<Event> eventsOf(const QString &subject) const;
    QStringList subjects() const { return m_lines.keys(); }
    /// It grows whenever the subject's events may have changed.
    qsizetype countOf(const QString &subject) const;
    qint64 lastStampOf(const QString &subject) const;
    /// False if something is there that cannot be read.
    bool isComplete() const { return m_isComplete; }
    qsizetype bytes() const { return m_bytes; }

private:
    struct Bookmark {
        qint64 size = -1;
        QDateTime modified = {};
        qint64 offset = 0;
        QByteArray tail = {}; ///< The bytes before the offset, which tell whether the file was replaced.
        bool isDamaged = false;
    };

    bool catchUpWith(const QString &writer);
    bool readOn(const QString &path, const QFileInfo &file);
    void mendOwn();

    DataFolder &m_folder;
    QString m_name;
    std::vector<QByteArray> m_chunks;
    QHash<QString, std::vector<QByteArrayView>> m_lines;
    QHash<QString, Bookmark> m_bookmarks;
    qsizetype m_bytes = 0;
    bool m_isComplete = true;
    bool m_hasLookedAtOwn = false;
};

} // namespace storage
