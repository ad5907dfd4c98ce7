#include "storage/twocopies.h"

#include "storage/listformat.h"
#include <QDateTime>
#include <QFileInfo>

namespace storage {

namespace {

Written appendTo(const QString &path, const QByteArray &lines)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        return file.errorString();
    const qint64 size = file.size();
    const QByteArray bytes = size > 0 && file.seek(size - 1) && file.read(1) != "\n" ? tornMark + '\n' + lines : lines;
    if (file.write(bytes) == bytes.size())
        return {};
    const QString failure = file.errorString();
    file.resize(size);
    return failure;
}

} // namespace

Loaded loadFile(const QString &file)
{
    const auto bytes = readWhole(file);
    const FileState state = stateOf(file, bytes.value_or(QByteArray()));
    if (state != FileState::Damaged)
        return {parseFile(file, *bytes), state == FileState::Newer ? std::optional(Damage::Newer) : std::nullopt};
    const auto copy = readWhole(file + copySuffix);
    const FileState copyState = stateOf(file, copy.value_or(QByteArray()));
    if (copyState == FileState::Good)
        return {parseFile(file + copySuffix, *copy), Damage::CopyUsed};
    if (copyState == FileState::Newer)
        return {{}, Damage::Newer};
    if (!bytes && !copy)
        return {{}, QFileInfo::exists(file) ? std::optional(Damage::Unreadable) : std::nullopt};
    const QJsonObject salvaged = file.endsWith(u".tsv") ? salvageList(bytes ? *bytes : *copy) : QJsonObject();
    return {salvaged, salvaged.isEmpty() ? Damage::Lost : Damage::PartLost};
}

Written saveFile(const QString &file, const QJsonObject &content)
{
    for (const QString &path : {file + copySuffix, file}) {
        const auto old = readWhole(path);
        const FileState state = old ? stateOf(path, *old) : FileState::Good;
        if (state == FileState::Newer)
            return {};
        if (Written moved = state == FileState::Damaged ? setAside(path) : Written(); !moved)
            return moved;
        if (QFile doomed(path); content.isEmpty() && doomed.exists() && !doomed.remove())
            return doomed.errorString();
    }
    if (content.isEmpty())
        return {};
    const auto bytes = formatFile(file, content);
    Written first = bytes ? writeWhole(file, *bytes) : bytes.error();
    // It is safe once the first has it. A copy that cannot follow must not be taken for a good one.
    if (first && !writeWhole(file + copySuffix, *bytes))
        QFile::remove(file + copySuffix);
    return first;
}

Written appendLines(const QString &file, const QByteArray &lines)
{
    Written added = appendTo(file, lines);
    // A copy that is behind catches up at the next start.
    if (added)
        appendTo(file + copySuffix, lines);
    return added;
}

Written setAside(const QString &file)
{
    const QString stamp = QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyyMMdd-hhmmsszzz"));
    if (QFile damaged(file); damaged.exists() && !damaged.rename(file + QStringLiteral(".damaged-") + stamp))
        return damaged.errorString();
    return {};
}

} // namespace storage
