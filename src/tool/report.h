#pragma once

#include <QStringList>

namespace tool {

/// A line for each word that a player has been set or has met. Nothing in the folder is changed.
QStringList reportLines(const QString &dataFolder);
/// Player, list, date, right and out of, for each test mark.
QStringList markLines(const QString &dataFolder);

} // namespace tool
