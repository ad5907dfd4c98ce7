#pragma once

#include "storage/fileformat.h"

/// Every stored file has a second copy. Reading never writes; all else needs the folder's write lock.
namespace storage {

inline const QString copySuffix = QStringLiteral(".bak");

enum class Damage { CopyUsed, PartLost, Lost, Newer };

template <typename Content> struct Loaded {
    Content content = {};
    std::optional<Damage> damage = {};
    bool needsRewriting = false;
    /// Why a file that is there cannot be read. It must then not be replaced.
    std::optional<QString> failure = {};
};

/// Empty if there is no such file.
Loaded<QJsonObject> loadFile(const QString &file);
/// Damaged copies are set aside first. Empty content writes nothing.
Written saveFile(const QString &file, const QJsonObject &content);
Written removeFile(const QString &file);
Written setAside(const QString &file);

/// A log only grows, a line at a time. `atLeast` is how many lines it is known to have had.
Loaded<QByteArray> loadLog(const QString &file, int atLeast = 0);
/// Mends the log first if it needs that, also when there are no lines to add.
Written appendToLog(const QString &file, const QByteArray &lines);

} // namespace storage
