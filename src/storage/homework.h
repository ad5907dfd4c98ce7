#pragma once

#include "storage/files.h"

namespace storage {

// A list's way home, and the way back of what a child wrote there.

inline const QString homeListSuffix = QStringLiteral("pencillist");
inline const QString resultsSuffix = QStringLiteral("pencilresults");

/// Keeps a list that a school sent, and sets it for the player in place of the last one. Opening it again renews it.
LoadedList takeHomework(Files &files, const QString &playerId, const QString &path, const QString &language);
bool hasHomework(Files &files, const QString &playerId);
/// Their tries on the latest such lists, and nothing else that they did.
QByteArray resultsForSchool(Files &files, const QString &playerId);

enum class ResultsFault : quint8 { Unreadable, TooLarge, Damaged, Newer, UnknownList };

struct HomeResults {
    QString sender; ///< It tells one home's child from a namesake in another.
    QString name;
    QJsonObject tries;     ///< For each list that the school knows.
    QString playerId = {}; ///< Empty unless it can be only one pupil.
};

core::Result<HomeResults, ResultsFault> readResults(Files &files, const QString &path);
/// Gives the number of tries that were new.
int addResults(Files &files, const HomeResults &results);

} // namespace storage
