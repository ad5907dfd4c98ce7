#include "storage/twocopies.h"

#include "storage/listformat.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace storage {
namespace {

QString whyUnreadable(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString() : file.errorString();
}

bool isWholeLog(const QByteArray &bytes)
{
    return bytes.isEmpty() || (bytes.endsWith('\n') && !bytes.contains('\0'));
}

QByteArrayList wholeLines(const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    lines.removeIf([](const QByteArray &line) {
        return !line.startsWith('{') || !line.trimmed().endsWith('}') || line.contains('\0');
    });
    return lines;
}

Written append(const QString &path, const QByteArray &lines)
{
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return file.errorString();
    const qint64 size = file.size();
    if (file.write(lines) == lines.size())
        return {};
    const QString failure = file.errorString();
    file.resize(size);
    return failure;
}

} // namespace

Loaded<QJsonObject> loadFile(const QString &file)
{
    // Looked for first: another program makes the copy last and removes it first.
    const bool hadCopy = QFileInfo::exists(file + copySuffix);
    const auto bytes = readWhole(file);
    if (!bytes && QFileInfo::exists(file) && !whyUnreadable(file).isEmpty())
        return {.failure = whyUnreadable(file)};
    if (!bytes && !(hadCopy && QFileInfo::exists(file + copySuffix)))
        return {};
    const FileState state = stateOf(file, bytes.value_or(QByteArray()));
    if (state == FileState::Good)
        return {parseFile(file, *bytes), {}, !hadCopy};
    if (state == FileState::Newer)
        return {parseFile(file, *bytes), Damage::Newer};
    if (state == FileState::WithoutChecksum)
        return {parseFile(file, *bytes), {}, true};
    const QByteArray copy = readWhole(file + copySuffix).value_or(QByteArray());
    if (stateOf(file, copy) == FileState::Newer)
        return {{}, Damage::Newer};
    if (stateOf(file, copy) == FileState::Good)
        return {parseFile(file + copySuffix, copy), Damage::CopyUsed, true};
    const QJsonObject salvaged = file.endsWith(u".tsv") ? salvageList(bytes.value_or(copy)) : QJsonObject();
    return {salvaged, salvaged.isEmpty() ? Damage::Lost : Damage::PartLost, true};
}

Written saveFile(const QString &file, const QJsonObject &content)
{
    for (const QString &path : {file, file + copySuffix})
        if (const auto old = readWhole(path); old && stateOf(path, *old) == FileState::Damaged)
            if (Written moved = setAside(path); !moved)
                return moved;
    if (content.isEmpty())
        return {};
    QDir().mkpath(QFileInfo(file).path());
    const auto bytes = formatFile(file, content);
    if (!bytes)
        return bytes.error();
    const Written first = writeWhole(file, *bytes);
    return first ? writeWhole(file + copySuffix, *bytes) : first;
}

Written removeFile(const QString &file)
{
    for (const QString &path : {file + copySuffix, file})
        if (QFile doomed(path); doomed.exists() && !doomed.remove())
            return doomed.errorString();
    return {};
}

Written setAside(const QString &file)
{
    const QString stamp = QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyyMMdd-hhmmsszzz"));
    if (QFile damaged(file); damaged.exists() && !damaged.rename(file + QStringLiteral(".damaged-") + stamp))
        return damaged.errorString();
    return {};
}

Loaded<QByteArray> loadLog(const QString &file, int atLeast)
{
    // The copy is read first, as it is written last: it may be behind the log, but never ahead.
    const auto copy = readWhole(file + copySuffix);
    const auto read = readWhole(file);
    if (!read && QFileInfo::exists(file) && !whyUnreadable(file).isEmpty())
        return {.failure = whyUnreadable(file)};
    const QByteArray bytes = read.value_or(QByteArray());
    const QByteArray spare = copy.value_or(QByteArray());
    if (isWholeLog(bytes) && bytes.startsWith(spare)) {
        const bool isShort = !copy && bytes.count('\n') < atLeast;
        return {bytes, isShort ? std::optional(Damage::PartLost) : std::nullopt, isShort || bytes != spare};
    }
    const QByteArrayList own = wholeLines(bytes);
    const QByteArrayList spareLines = wholeLines(spare);
    const bool isCopyBetter = isWholeLog(spare) && spareLines.size() >= own.size() && !spare.isEmpty();
    if (isCopyBetter)
        return {spare, Damage::CopyUsed, true};
    if (isWholeLog(bytes) && !isWholeLog(spare) && own.size() >= spareLines.size())
        return {bytes, {}, true};
    QByteArray merged;
    QSet<QByteArray> known;
    for (const QByteArray &line : spareLines + own)
        if (!known.contains(line)) {
            known << line;
            merged += line + '\n';
        }
    return {merged, Damage::PartLost, true};
}

Written appendToLog(const QString &file, const QByteArray &lines)
{
    QDir().mkpath(QFileInfo(file).path());
    const Loaded<QByteArray> log = loadLog(file);
    if (log.failure)
        return *log.failure;
    if (log.damage) {
        if (Written moved = setAside(file); !moved)
            return moved;
        if (Written mended = writeWhole(file, log.content); !mended)
            return mended;
    }
    if (log.needsRewriting)
        if (Written copied = writeWhole(file + copySuffix, log.content); !copied)
            return copied;
    Written added = append(file, lines);
    // The lines are safe once the log has them. A copy that is behind catches up next time.
    if (added)
        append(file + copySuffix, lines);
    return added;
}

} // namespace storage
