#include "storage/fileformat.h"

#include "storage/listformat.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>
#include <QTemporaryDir>

namespace storage {
namespace {

const QByteArray checksumMark = QByteArrayLiteral("; checksum ");

bool hasSuffix(const QString &path, const char *suffix)
{
    return QFileInfo(path).completeSuffix().section(u'.', 0, 0) == QLatin1String(suffix);
}

/// QSettings writes only to files, makes folders and leaves locks, so it works outside the data folder.
core::Result<QByteArray, QString> iniBytes(const QJsonObject &content)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return scratch.errorString();
    QSettings settings(scratch.filePath(QStringLiteral("draft.ini")), QSettings::IniFormat);
    for (auto entry = content.begin(); entry != content.end(); ++entry)
        settings.setValue(entry.key(), entry.value().toVariant().toString());
    settings.setValue("format", formatVersion);
    settings.sync();
    const auto bytes = readWhole(settings.fileName());
    if (settings.status() != QSettings::NoError || !bytes)
        return qt_error_string(ENOSPC);
    return *bytes;
}

} // namespace

/// Line ends and a byte order mark are left out, so that a file survives being opened and saved in an editor.
QByteArray checksumOf(QByteArray body)
{
    body.replace("\r", "").replace("\xef\xbb\xbf", "");
    return QCryptographicHash::hash(body, QCryptographicHash::Sha256).left(8).toHex();
}

FileState stateOf(const QString &path, const QByteArray &bytes)
{
    static const QRegularExpression version(QStringLiteral("^format *= *(\\d{1,9})"),
                                            QRegularExpression::MultilineOption);
    if (hasSuffix(path, "tsv"))
        return stateOfList(bytes);
    // On Windows, QSettings may put the key after long values.
    const int format = version.match(QString::fromUtf8(bytes)).captured(1).toInt();
    if (format > formatVersion)
        return FileState::Newer;
    const qsizetype mark = bytes.lastIndexOf(checksumMark);
    const bool isWhole = mark > 0 && bytes.mid(mark + checksumMark.size()).trimmed() == checksumOf(bytes.left(mark));
    return isWhole && format > 0 ? FileState::Good : FileState::Damaged;
}

QJsonObject parseFile(const QString &path, const QByteArray &bytes)
{
    if (hasSuffix(path, "tsv"))
        return words::parseList(bytes);
    if (!hasSuffix(path, "ini")) {
        const qsizetype start = bytes.indexOf('\n') + 1;
        return QJsonDocument::fromJson(bytes.mid(start, bytes.lastIndexOf(checksumMark) - start)).object();
    }
    const QSettings settings(path, QSettings::IniFormat);
    QJsonObject content;
    for (const QString &key : settings.allKeys())
        content.insert(key, settings.value(key).toString());
    content.remove(u"format");
    return content;
}

core::Result<QByteArray, QString> formatFile(const QString &path, const QJsonObject &content)
{
    const auto body = hasSuffix(path, "ini")
                          ? iniBytes(content)
                          : QByteArray("format=" + QByteArray::number(formatVersion) + '\n'
                                       + QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n');
    if (!body)
        return body.error();
    return QByteArray(*body + checksumMark + checksumOf(*body) + '\n');
}

std::optional<QByteArray> readWhole(const QString &path)
{
    constexpr qint64 largest = 256LL * 1024 * 1024;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(std::min(file.size(), largest))) : std::nullopt;
}

Written writeWhole(const QString &path, const QByteArray &bytes)
{
    // QSettings reads a file again only when its size or time differs, and the system's own stamps are coarse.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime next = QFileInfo(path).lastModified().addMSecs(1);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return file.errorString();
    // A drive that refuses the stamp keeps its own.
    if (!file.setFileTime(next > now && next < now.addSecs(1) ? next : now, QFile::FileModificationTime))
        file.unsetError();
    return file.commit() ? Written() : file.errorString();
}

} // namespace storage
