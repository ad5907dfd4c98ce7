#pragma once

#include <QJsonObject>

#include <optional>

/// The bytes of stored files. Each names its format version and ends in a checksum of the rest, since QSettings
/// notices little of the damage that a file can take.
namespace storage {

constexpr int formatVersion = 1;

enum class FileState { Good, Damaged, Newer };

FileState stateOf(const QByteArray &bytes);

/// An ".ini" file goes through QSettings and holds text values; any other holds JSON.
QJsonObject parseFile(const QString &path, const QByteArray &bytes);
/// Needs the folder's write lock. Nothing comes back if the disk refuses QSettings its scratch file.
std::optional<QByteArray> formatFile(const QString &path, const QJsonObject &content);

/// Replaces a file in one step, or leaves it as it was and gives the reason.
std::optional<QString> writeWhole(const QString &path, const QByteArray &bytes);

} // namespace storage
