#include "storage/outbox.h"

#include "storage/twocopies.h"
#include <QDir>
#include <QUuid>

namespace storage {

Outbox::Outbox(const Writer &writer)
    : m_writer(writer), m_file(QStringLiteral("%1-%2-%3.outbox")
                                   .arg(writer.localStem())
                                   .arg(writer.slot())
                                   .arg(QUuid::createUuid().toString(QUuid::Id128)))
{
}

void Outbox::adopt(const std::function<bool(const QString &)> &isForThisFolder)
{
    const QFileInfo stem(m_writer.localStem());
    for (const QFileInfo &left : stem.dir().entryInfoList({stem.fileName() + "-*.outbox"}, QDir::Files, QDir::Time)) {
        const int slot = left.fileName().section(u'-', 1, 1).toInt();
        if (left == QFileInfo(m_file) || m_adopted.contains(left.filePath())
            || (slot != m_writer.slot() && m_writer.isRunning(slot)))
            continue;
        const QJsonObject stored = loadFile(left.filePath()).content;
        if (stored.isEmpty() || !isForThisFolder(stored["mark"].toString()))
            continue;
        m_adopted << left.filePath();
        for (const QString &path : stored["lines"].toObject().keys())
            lines[path] += stored["lines"][path].toString().toUtf8();
        for (const QString &path : stored["files"].toObject().keys())
            files.try_emplace(path, stored["files"][path].toObject());
    }
}

bool Outbox::keep(const QString &mark)
{
    QJsonObject storedLines;
    QJsonObject storedFiles;
    for (const auto &[path, bytes] : lines)
        storedLines[path] = QString::fromUtf8(bytes);
    for (const auto &[path, content] : files)
        storedFiles[path] = content;
    const QJsonObject stored =
        isEmpty() ? QJsonObject() : QJsonObject{{"mark", mark}, {"lines", storedLines}, {"files", storedFiles}};
    if (stored != m_kept && !saveFile(m_file, stored))
        return false;
    m_kept = stored;
    m_adopted.removeIf([](const QString &file) { return static_cast<bool>(saveFile(file, {})); });
    return true;
}

} // namespace storage
