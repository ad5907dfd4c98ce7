#pragma once

#include "storage/fileformat.h"

namespace storage::topics {

/// Who is in the class, what was removed, what is set, and the PIN.
inline const QString classroom = QStringLiteral("class");
/// Each player's results and choices.
inline const QString players = QStringLiteral("players");
/// Each pupil's test marks.
inline const QString marks = QStringLiteral("marks");
inline const QString lists = QStringLiteral("lists");

/// The subject of what is about no one player or list.
inline const QString everyone = QStringLiteral("*");

/// Each player's tries and rounds on one list.
inline QString triesOn(const QString &listId)
{
    return QStringLiteral("tries/") + checksumOf(listId.toUtf8());
}

/// It is as large as the tries, and is erased with them.
inline QString recordingsOf(const QString &listId)
{
    return triesOn(listId) + QStringLiteral("/voice");
}

inline bool isOfTries(const QString &topic)
{
    return topic.startsWith(u"tries/");
}

} // namespace storage::topics
