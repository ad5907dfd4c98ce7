#pragma once

#include "storage/fileformat.h"

namespace storage {

/// Every stored file has a second copy.
inline const QString copySuffix = QStringLiteral(".bak");

enum class Damage { CopyUsed, PartLost, Lost, Unreadable, Newer };

struct Loaded {
    QJsonObject content = {};
    std::optional<Damage> damage = {};
};

/// Empty if there is no such file. Reading never writes.
Loaded loadFile(const QString &file);
/// Damaged copies are set aside first. Empty content removes the file.
Written saveFile(const QString &file, const QJsonObject &content);
/// A line that was cut short before is ended first, so that it spoils no other.
Written appendLines(const QString &file, const QByteArray &lines);
Written setAside(const QString &file);

/// Ends a line that was cut short, which is then no sign of damage.
inline const QByteArray tornMark = QByteArrayLiteral("\t#torn");

} // namespace storage
