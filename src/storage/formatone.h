#pragma once

#include "storage/datafolder.h"
#include "storage/event.h"
#include "storage/topics.h"

namespace storage {

/// The files of data format 1, as the events that come before all others. They are read and never rewritten, so any
/// number of computers can upgrade at once.
class FormatOne {
public:
    explicit FormatOne(DataFolder &folder) : m_folder(folder) { look(); }

    /// True if there are players or lists that were not there before.
    bool look();
    /// It changes whenever any events may have.
    int version() const { return m_version; }
    QStringList subjectsOf(const QString &topic) const;
    std::vector<Event> eventsOf(const QString &topic, const QString &subject);
    QStringList listsPlayed(const QString &playerId);
    /// The files and folders that hold a player or a list.
    QStringList pathsOf(const QString &subject) const;

    static QString playerFolder(const QString &playerId) { return QStringLiteral("players/") + playerId; }
    static QString listFile(const QString &listId)
    {
        return QStringLiteral("lists/%1.tsv").arg(listId.section(u'/', 1));
    }

private:
    std::vector<Event> read(const QString &topic, const QString &subject);
    std::vector<Event> readClass();
    std::vector<Event> readPlayer(const QString &id);
    QString nameInSavedGames(const QString &id);

    DataFolder &m_folder;
    QStringList m_players;
    QStringList m_lists;
    std::map<std::pair<QString, QString>, std::vector<Event>> m_read;
    int m_version = 0;
    bool m_wasThere = false;
};

} // namespace storage
