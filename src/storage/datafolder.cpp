#include "storage/datafolder.h"

#include <QDeadlineTimer>
#include <QLoggingCategory>
#include <QUuid>

namespace storage {
namespace {

Q_LOGGING_CATEGORY(folderLog, "pencilgames.storage", QtWarningMsg)

const QString lockName = QStringLiteral("write.lock");

/// What lies at or under a path, in a map or set that is sorted by path.
template <typename Sorted> void eraseUnder(Sorted &sorted, const QString &path)
{
    sorted.erase(path);
    sorted.erase(sorted.lower_bound(path + u'/'), sorted.lower_bound(path + QChar(u'/' + 1)));
}

} // namespace

DataFolder::Lock::Lock(DataFolder &folder, bool isLastChance) : m_folder(folder)
{
    if (m_folder.m_lockDepth++ > 0 || !m_folder.m_root.mkpath(QStringLiteral(".")))
        return;
    // Short tries, because QLockFile's own pauses grow long enough for a busy neighbour to starve this program.
    const QDeadlineTimer deadline(isLastChance ? 1000 : m_folder.m_wasLockRefused ? 0 : 250);
    QLockFile &lock = m_folder.m_lock;
    while (!lock.tryLock(deadline.hasExpired() ? 0 : 3) && lock.error() == QLockFile::LockFailedError
           && !deadline.hasExpired()) {
    }
    m_folder.m_wasLockRefused = !lock.isLocked();
}

DataFolder::Lock::~Lock()
{
    if (--m_folder.m_lockDepth == 0)
        m_folder.m_lock.unlock();
}

DataFolder::DataFolder(const QString &path) : m_root(QDir(path).absolutePath()), m_lock(m_root.filePath(lockName))
{
    // The system keeps a live program's lock from being removed, however old it is.
    m_lock.setStaleLockTime(200);
}

bool DataFolder::isRemoved(const QString &path) const
{
    for (qsizetype end = path.size(); end > 0 && !m_removals.empty(); end = path.lastIndexOf(u'/', end - 1))
        if (m_removals.contains(path.left(end)))
            return true;
    return false;
}

bool DataFolder::exists(const QString &path) const
{
    return m_newFolders.contains(path) || m_waiting.contains(path)
           || (!isRemoved(path) && QFileInfo::exists(absolute(path)));
}

QStringList DataFolder::entries(const QString &folder) const
{
    const QString prefix = folder + u'/';
    QStringList names;
    for (QString name : QDir(absolute(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (name.endsWith(copySuffix))
            name.chop(copySuffix.size());
        if ((!name.contains(u'.') || name.endsWith(u".save") || name.endsWith(u".tsv")) && !isRemoved(prefix + name))
            names << name;
    }
    for (auto file = m_waiting.lower_bound(prefix); file != m_waiting.end() && file->first.startsWith(prefix); ++file)
        names << file->first.mid(prefix.size()).section(u'/', 0, 0);
    names.removeDuplicates();
    names.sort();
    return names;
}

std::optional<Damage> DataFolder::damageOf(const QString &path) const
{
    return m_damage.contains(path) ? std::optional(m_damage[path]) : std::nullopt;
}

void DataFolder::noteDamage(const QString &path, Damage damage)
{
    if (!m_damage.contains(path)) {
        qCWarning(folderLog) << path << (damage == Damage::Newer ? "is from a newer version" : "is damaged");
        m_untold.push_back({damage, path});
    }
    m_damage.insert(path, damage);
}

template <typename Content> void DataFolder::note(const QString &path, const Loaded<Content> &loaded)
{
    if (loaded.damage)
        noteDamage(path, *loaded.damage);
    if (loaded.needsRewriting)
        m_waiting[path].isLog = std::is_same_v<Content, QByteArray>;
}

QJsonObject DataFolder::read(const QString &path)
{
    Loaded<QJsonObject> loaded = isRemoved(path) ? Loaded<QJsonObject>() : loadFile(absolute(path));
    note(path, loaded);
    if (const auto waiting = m_waiting.find(path); waiting != m_waiting.end())
        for (const Change &change : waiting->second.changes)
            change(loaded.content);
    return loaded.content;
}

QByteArrayList DataFolder::readLines(const QString &path, int atLeast)
{
    const QByteArray unsaved = isWaiting(path) ? m_waiting[path].lines : QByteArray();
    const Loaded<QByteArray> loaded = isRemoved(path)
                                          ? Loaded<QByteArray>()
                                          : loadLog(absolute(path), atLeast - static_cast<int>(unsaved.count('\n')));
    note(path, loaded);
    return (loaded.content + unsaved).split('\n');
}

void DataFolder::addFolder(const QString &path)
{
    m_newFolders.insert(path);
}

void DataFolder::update(const QString &path, const Change &change)
{
    m_waiting[path].changes.push_back(change);
    flushUnlessFailing();
}

void DataFolder::replace(const QString &path, const QJsonObject &content)
{
    m_waiting.erase(path);
    update(path, [content](QJsonObject &stored) { stored = content; });
}

void DataFolder::appendLine(const QString &path, const QByteArray &line)
{
    m_waiting[path].isLog = true;
    m_waiting[path].lines += line + '\n';
    flushUnlessFailing();
}

void DataFolder::remove(const QString &path)
{
    eraseUnder(m_waiting, path);
    eraseUnder(m_newFolders, path);
    if (QFileInfo::exists(absolute(path)) || QFileInfo::exists(absolute(path) + copySuffix))
        m_removals.insert(path);
    flushUnlessFailing();
}

void DataFolder::reject(const QString &path)
{
    const Lock lock(*this);
    m_waiting.erase(path);
    noteDamage(path, Damage::Lost);
    if (m_lock.isLocked() && setAside(absolute(path) + copySuffix))
        setAside(absolute(path));
}

bool DataFolder::hasWaitingWork(const QString &except) const
{
    return !m_removals.empty() || std::ranges::any_of(m_waiting, [&](const auto &file) {
        return file.first != except && !isNewer(file.first)
               && (!file.second.changes.empty() || !file.second.lines.isEmpty());
    });
}

void DataFolder::flushUnlessFailing()
{
    if (!m_fault)
        flush();
}

void DataFolder::flush(bool isLastChance)
{
    if (m_removals.empty()
        && std::ranges::all_of(m_waiting, [this](const auto &file) { return isNewer(file.first); })) {
        m_fault.reset();
        return;
    }
    const Lock lock(*this, isLastChance);
    // Without the lock, a probe tells a disk that refuses everything from a lock that is held.
    const Written written = m_lock.isLocked() ? writeWaiting() : tryWritingIn(m_root.path());
    std::optional<WriteFault> fault;
    if (!written)
        fault = {false, written.error()};
    else if (!m_lock.isLocked())
        fault = {true, QDir::toNativeSeparators(absolute(lockName))};
    if (std::exchange(m_fault, fault) != fault && fault)
        qCWarning(folderLog) << "Cannot save:" << fault->cause;
}

Written DataFolder::writeWaiting()
{
    Written outcome;
    const auto succeeds = [&outcome](const Written &step) {
        if (!step)
            outcome = step;
        return static_cast<bool>(step);
    };
    const auto writeAllButRemoved = [&] {
        std::erase_if(m_newFolders, [&](const QString &path) { return !isRemoved(path) && m_root.mkpath(path); });
        std::erase_if(m_waiting, [&](const auto &file) {
            return !isRemoved(file.first) && succeeds(write(file.first, file.second)) && !isNewer(file.first);
        });
    };
    writeAllButRemoved();
    if (outcome && !m_removals.empty()) {
        std::erase_if(m_removals, [&](const QString &path) { return succeeds(erase(path)); });
        writeAllButRemoved();
    }
    return outcome;
}

Written DataFolder::write(const QString &path, const Waiting &waiting)
{
    const QString file = absolute(path);
    // With its parent gone too, the whole data folder was lost, and what is still known is worth writing.
    if (const QString owner = path.section(u'/', 0, 1);
        owner != path && !exists(owner) && exists(path.section(u'/', 0, 0))) {
        m_vanished << owner;
        return {};
    }
    if (waiting.isLog) {
        if (const auto damage = loadLog(file).damage)
            noteDamage(path, *damage);
        return appendToLog(file, waiting.lines);
    }
    Loaded<QJsonObject> loaded = loadFile(file);
    if (loaded.failure)
        return *loaded.failure;
    if (loaded.damage)
        noteDamage(path, *loaded.damage);
    if (loaded.damage == Damage::Newer)
        return {};
    for (const Change &change : waiting.changes)
        change(loaded.content);
    return saveFile(file, loaded.content);
}

Written DataFolder::erase(const QString &path)
{
    const QString file = absolute(path);
    if (!QFileInfo(file).isDir())
        return stateOf(file, readWhole(file).value_or(QByteArray())) == FileState::Newer ? Written() : removeFile(file);
    // Renamed first, so that a crash leaves all of it or nothing that is read.
    const QString doomed = file + u'.' + QUuid::createUuid().toString(QUuid::Id128);
    if (!QDir(m_root.rename(file, doomed) ? doomed : file).removeRecursively() && QFileInfo::exists(file))
        return qt_error_string();
    return {};
}

} // namespace storage
