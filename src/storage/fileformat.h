#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <optional>

/// The bytes of stored files. Each names its format version and has a checksum, since QSettings notices little of the
/// damage that a file can take. An ".ini" file goes through QSettings, a ".tsv" is a word list, and any other is JSON.
namespace storage {

constexpr int formatVersion = 2;

enum class FileState { Good, WithoutChecksum, Damaged, Newer };

/// Success, or the system's words for what went wrong.
using Written = core::Result<void, QString>;

QByteArray checksumOf(QByteArray body);
FileState stateOf(const QString &path, const QByteArray &bytes);
QJsonObject parseFile(const QString &path, const QByteArray &bytes);
core::Result<QByteArray, QString> formatFile(const QString &path, const QJsonObject &content);

/// Nothing if the file cannot be opened.
std::optional<QByteArray> readWhole(const QString &path);
/// Replaces a file in one step, or leaves it as it was.
Written writeWhole(const QString &path, const QByteArray &bytes);

} // namespace storage
