#include "storage/disk.h"

#include "storage/fileformat.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QUuid>

namespace storage {
namespace {

const QString copySuffix = QStringLiteral(".bak");

std::optional<QByteArray> bytesOf(const QString &file)
{
    constexpr qint64 largest = 64LL * 1024 * 1024;
    QFile source(file);
    return source.open(QIODevice::ReadOnly) ? std::optional(source.read(std::min(source.size(), largest)))
                                            : std::nullopt;
}

} // namespace

Disk::Lock::Lock(Disk &disk) : m_disk(disk)
{
    constexpr int patienceMs = 8000;
    if (m_disk.m_lockDepth++ > 0 || !m_disk.m_root.mkpath(QStringLiteral(".")))
        return;
    // Short tries, because QLockFile's own pauses grow long enough for a busy neighbour to starve this program.
    const QDeadlineTimer deadline(patienceMs);
    while (!m_disk.m_lock.tryLock(3) && m_disk.m_lock.error() == QLockFile::LockFailedError && !deadline.hasExpired()) {
    }
}

Disk::Lock::~Lock()
{
    if (--m_disk.m_lockDepth == 0)
        m_disk.m_lock.unlock();
}

Disk::Disk(const QString &folder)
    : m_root(QDir(folder).absolutePath()), m_lock(m_root.filePath(QStringLiteral("write.lock")))
{
    // The system keeps a live program's lock from being removed, however old it is.
    m_lock.setStaleLockTime(1000);
}

QStringList Disk::entries(const QString &folder) const
{
    QStringList names;
    for (QString name : QDir(absolute(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (name.endsWith(copySuffix))
            name.chop(copySuffix.size());
        if (!name.contains(u'.') || name.endsWith(u".save"))
            names << name;
    }
    for (const auto &[path, changes] : m_unsaved)
        if (path.startsWith(folder + u'/'))
            names << path.mid(folder.size() + 1).section(u'/', 0, 0);
    names.removeDuplicates();
    names.sort();
    return names;
}

std::optional<QJsonObject> Disk::load(const QString &path)
{
    const QString file = absolute(path);
    const auto bytes = bytesOf(file);
    if (!bytes && QFileInfo::exists(file))
        return std::nullopt;
    if (!bytes && !QFileInfo::exists(file + copySuffix))
        return QJsonObject();
    if (const auto known = m_parsed.constFind(path); known != m_parsed.cend() && known->first == bytes)
        return known->second;
    const FileState state = stateOf(bytes.value_or(QByteArray()));
    if (!bytes || state == FileState::Damaged)
        return recover(path);
    if (state == FileState::Newer) {
        m_newer << path;
        tell(Notice::Newer, path);
    }
    QJsonObject content = parseFile(file, *bytes);
    if (path.endsWith(u".ini"))
        m_parsed.insert(path, {*bytes, content});
    return content;
}

QJsonObject Disk::recover(const QString &path)
{
    const Lock lock(*this);
    const QString file = absolute(path);
    const QString copy = file + copySuffix;
    // Another program may have mended or removed it while this one waited.
    if (const auto bytes = bytesOf(file); bytes && stateOf(*bytes) == FileState::Good)
        return parseFile(file, *bytes);
    if (!QFileInfo::exists(file) && !QFileInfo::exists(copy))
        return {};
    const QByteArray spare = bytesOf(copy).value_or(QByteArray());
    const FileState state = stateOf(spare);
    if (state == FileState::Newer) {
        m_newer << path;
        tell(Notice::Newer, path);
        return {};
    }
    setAside(file);
    tell(state == FileState::Good ? Notice::Restored : Notice::Lost, path);
    if (state == FileState::Damaged) {
        setAside(copy);
        return {};
    }
    writeWhole(file, spare);
    return parseFile(copy, spare);
}

void Disk::setAside(const QString &file)
{
    const QString stamp = QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyyMMdd-hhmmsszzz"));
    QFile::rename(file, file + QStringLiteral(".damaged-") + stamp);
}

void Disk::reject(const QString &path)
{
    const Lock lock(*this);
    setAside(absolute(path) + copySuffix);
    setAside(absolute(path));
    tell(Notice::Lost, path);
}

void Disk::tell(Notice notice, const QString &path)
{
    if (m_told.contains(path))
        return;
    m_told << path;
    Q_EMIT noticed(notice, QDir::toNativeSeparators(path));
}

QJsonObject Disk::read(const QString &path)
{
    QJsonObject content = load(path).value_or(QJsonObject());
    if (const auto unsaved = m_unsaved.find(path); unsaved != m_unsaved.end())
        for (const Change &change : unsaved->second)
            change(content);
    return content;
}

void Disk::update(const QString &path, const Change &change)
{
    m_unsaved[path].push_back(change);
    retryUnsaved();
}

void Disk::replace(const QString &path, const QJsonObject &content)
{
    m_unsaved.erase(path);
    update(path, [content](QJsonObject &stored) { stored = content; });
}

void Disk::appendLine(const QString &path, const QByteArray &line)
{
    m_unsavedLines[path] += line + '\n';
    retryUnsaved();
}

QByteArrayList Disk::lines(const QString &path) const
{
    const auto unsaved = m_unsavedLines.find(path);
    const QByteArray stored = bytesOf(absolute(path)).value_or(QByteArray()) + '\n';
    return (unsaved == m_unsavedLines.end() ? stored : stored + unsaved->second).split('\n');
}

bool Disk::save(const QString &path, const std::vector<Change> &changes)
{
    const QString file = absolute(path);
    auto content = load(path);
    if (!content || isNewer(path) || !m_root.mkpath(QFileInfo(file).path()))
        return false;
    for (const Change &change : changes)
        change(*content);
    const auto bytes = formatFile(file, *content);
    if (!bytes || writeWhole(file, *bytes))
        return false;
    writeWhole(file + copySuffix, *bytes);
    return true;
}

bool Disk::saveLines(const QString &path, const QByteArray &lines)
{
    QFile file(absolute(path));
    if (!m_root.mkpath(QFileInfo(file).path()) || !file.open(QIODevice::ReadWrite))
        return false;
    // A line torn by a crash must not spoil the next one.
    const bool isTorn = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
    const QByteArray added = isTorn ? '\n' + lines : lines;
    return file.seek(file.size()) && file.write(added) == added.size() && file.flush();
}

void Disk::retryUnsaved()
{
    if (m_unsaved.empty() && m_unsavedLines.empty() && m_isSaving)
        return;
    const Lock lock(*this);
    if (m_lock.isLocked()) {
        std::erase_if(m_unsavedLines, [this](const auto &file) { return saveLines(file.first, file.second); });
        std::erase_if(m_unsaved, [this](const auto &file) { return save(file.first, file.second); });
    }
    const bool isSaving = m_unsavedLines.empty()
                          && std::ranges::all_of(m_unsaved, [this](const auto &file) { return isNewer(file.first); });
    if (std::exchange(m_isSaving, isSaving) != isSaving)
        Q_EMIT savingChanged(isSaving);
}

void Disk::remove(const QString &path)
{
    const Lock lock(*this);
    const auto isInside = [&](const auto &file) { return file.first == path || file.first.startsWith(path + u'/'); };
    std::erase_if(m_unsaved, isInside);
    std::erase_if(m_unsavedLines, isInside);
    const QString file = absolute(path);
    if (!QFileInfo(file).isDir()) {
        if (stateOf(bytesOf(file).value_or(QByteArray())) == FileState::Newer)
            return;
        QFile::remove(file + copySuffix);
        QFile::remove(file);
    } else if (const QString doomed = file + u'.' + QUuid::createUuid().toString(QUuid::Id128);
               m_root.rename(file, doomed)) {
        // Renamed first, so that a crash leaves all of it or nothing that is read.
        QDir(doomed).removeRecursively();
    } else {
        QDir(file).removeRecursively();
    }
    if (QFileInfo::exists(file) && std::exchange(m_isSaving, false))
        Q_EMIT savingChanged(false);
}

} // namespace storage
