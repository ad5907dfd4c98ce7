#include "storage/fileformat.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>

namespace storage {
namespace {

const QByteArray checksumMark = QByteArrayLiteral("; checksum ");

/// Line ends and a byte order mark are left out, so that a file survives being opened and saved in an editor.
QByteArray checksumOf(QByteArray body)
{
    body.replace("\r", "").replace("\xef\xbb\xbf", "");
    return QCryptographicHash::hash(body, QCryptographicHash::Sha256).left(8).toHex();
}

bool isIni(const QString &path)
{
    return path.endsWith(u".ini") || path.endsWith(u".ini.bak");
}

std::optional<QByteArray> iniBytes(const QString &path, const QJsonObject &content)
{
    // QSettings writes a scratch file, as it would wait without limit for a lock left by a killed program.
    const QString scratch = path + QStringLiteral(".new");
    QFile::remove(scratch);
    QFile::remove(scratch + QStringLiteral(".lock"));
    bool written = false;
    {
        QSettings settings(scratch, QSettings::IniFormat);
        settings.clear();
        for (auto entry = content.begin(); entry != content.end(); ++entry)
            settings.setValue(entry.key(), entry.value().toVariant().toString());
        settings.setValue("format", formatVersion);
        settings.sync();
        written = settings.status() == QSettings::NoError;
    }
    QFile file(scratch);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.remove();
    return written && !bytes.isEmpty() ? std::optional(bytes) : std::nullopt;
}

} // namespace

FileState stateOf(const QByteArray &bytes)
{
    static const QRegularExpression version(QStringLiteral("^format *= *(\\d{1,9})"),
                                            QRegularExpression::MultilineOption);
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
    if (!isIni(path)) {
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

std::optional<QByteArray> formatFile(const QString &path, const QJsonObject &content)
{
    const auto body = isIni(path) ? iniBytes(path, content)
                                  : QByteArray("format=" + QByteArray::number(formatVersion) + '\n'
                                               + QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n');
    if (!body)
        return std::nullopt;
    return *body + checksumMark + checksumOf(*body) + '\n';
}

std::optional<QString> writeWhole(const QString &path, const QByteArray &bytes)
{
    const QDateTime before = QFileInfo(path).lastModified();
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return file.errorString();
    // QSettings rereads a file only when its size or time differs, and the clock may not have moved.
    if (before.isValid() && before.msecsTo(QDateTime::currentDateTimeUtc()) < 50)
        file.setFileTime(before.addMSecs(1), QFileDevice::FileModificationTime);
    return file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace storage
