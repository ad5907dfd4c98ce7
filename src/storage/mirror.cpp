#include "storage/mirror.h"

#include "storage/twocopies.h"
#include "storage/writer.h"
#include <QDir>

namespace storage {

namespace {

void copyChanged(const QDir &from, const QDir &to, const std::function<bool(const QString &)> &isWanted,
                 const std::atomic_bool &cancelled)
{
    constexpr QDir::Filters everything = QDir::AllEntries | QDir::NoDotAndDotDot;
    // Play needs neither old games nor second copies.
    const auto isNeeded = [](const QString &name) { return name != u"finished" && !name.endsWith(copySuffix); };
    to.mkpath(QStringLiteral("."));
    const QFileInfoList found = from.entryInfoList(everything);
    for (const QFileInfo &original : found) {
        const QFileInfo copy(to.filePath(original.fileName()));
        if (cancelled || !isWanted(original.fileName()) || original.isSymLink())
            continue;
        if (original.isDir()) {
            copyChanged(original.filePath(), copy.filePath(), isNeeded, cancelled);
        } else if (original.size() != copy.size() || original.lastModified() != copy.lastModified()) {
            const auto bytes = readWhole(original.filePath());
            if (QFile file(copy.filePath());
                bytes && writeWhole(file.fileName(), *bytes) && file.open(QIODevice::Append))
                file.setFileTime(original.lastModified(), QFile::FileModificationTime);
        }
    }
    // A folder that has gone away has not been emptied.
    for (const QFileInfo &copy : to.entryInfoList(everything))
        if (isWanted(copy.fileName()) && !from.exists(copy.fileName()) && !from.isEmpty())
            copy.isDir() ? QDir(copy.filePath()).removeRecursively() : QFile::remove(copy.filePath());
}

} // namespace

void updateMirror(const QString &folder, const QString &mirror, const std::function<bool(const QString &)> &isWanted,
                  const std::atomic_bool &cancelled)
{
    // The folder may hold a teacher's other files too.
    copyChanged(
        folder, mirror,
        [&](const QString &name) {
            return isWanted(name)
                   && (name.startsWith(writerPrefix)
                       || QStringList{"players", "lists", "class.save", "pin.save"}.contains(name));
        },
        cancelled);
}

} // namespace storage
