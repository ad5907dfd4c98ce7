#include "storage/datafolder.h"

#include <QDirIterator>
#include <QLoggingCategory>
#include <QUuid>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace storage {

namespace {

Q_LOGGING_CATEGORY(folderLog, "pencilgames.storage", QtWarningMsg)

/// Where a drive is not mounted, its folder is empty.
bool hasEntries(const QString &folder)
{
    return QDirIterator(folder, QDir::AllEntries | QDir::NoDotAndDotDot).hasNext();
}

} // namespace

DataFolder::DataFolder(Place place) : m_place(std::move(place))
{
    m_place.folder = QDir(m_place.folder).absolutePath();
    if (!m_place.isClassFolder && !m_place.isReadOnly)
        QDir().mkpath(m_place.folder);
    m_isNew = !m_place.isClassFolder && QFileInfo(m_place.folder).isDir() && !hasEntries(m_place.folder);
#ifdef Q_OS_UNIX
    // What a group may write in, all of that group must be able to read.
    if (QFileInfo(m_place.folder).permission(QFile::WriteGroup))
        umask(umask(0) & ~S_IRWXG);
#endif
    look();
}

bool DataFolder::findFolder()
{
    return m_isThere = hasEntries(m_place.folder) || (m_isNew && QFileInfo(m_place.folder).isDir());
}

void DataFolder::look()
{
    findFolder();
    m_writers << QDir(absolute({})).entryList({writerPrefix + u'*'}, QDir::Dirs) << m_writer.name();
    m_writers.removeDuplicates();
    const auto isHere = [this](const QString &mark) { return mark.isEmpty() || QFileInfo::exists(absolute(mark)); };
    for (const QString &name : QDir(absolute(m_writer.name())).entryList({QStringLiteral("*.mark")}))
        m_mark = own(name);
    m_outbox.adopt(isHere);
}

QString DataFolder::absolute(const QString &path) const
{
    return (m_isThere || mirror().isEmpty() ? m_place.folder : mirror()) + u'/' + path;
}

QStringList DataFolder::entries(const QString &folder) const
{
    QStringList names;
    for (QString name : QDir(absolute(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (name.endsWith(copySuffix))
            name.chop(copySuffix.size());
        if (!name.contains(u'.') || name.endsWith(u".save") || name.endsWith(u".tsv"))
            names << name;
    }
    for (const auto &[path, content] : m_outbox.files)
        if (own(path).startsWith(folder + u'/'))
            names << own(path).mid(folder.size() + 1).section(u'/', 0, 0);
    names.removeDuplicates();
    names.sort();
    return names;
}

Loaded DataFolder::read(const QString &path)
{
    const bool isOwn = path.startsWith(own({}));
    if (const auto waiting = m_outbox.files.find(path.section(u'/', 1)); isOwn && waiting != m_outbox.files.end())
        return {waiting->second};
    Loaded loaded = loadFile(absolute(path));
    // Another writer's file may be half way here, and is that writer's to mend.
    if (loaded.damage && (isOwn || !path.startsWith(writerPrefix)))
        noteDamage(path, *loaded.damage);
    if (isOwn && (loaded.damage == Damage::CopyUsed || loaded.damage == Damage::Lost))
        write(path.section(u'/', 1), loaded.content);
    return loaded;
}

QByteArray DataFolder::waitingLines(const QString &ownPath) const
{
    return m_outbox.lines.contains(ownPath) ? m_outbox.lines.at(ownPath) : QByteArray();
}

void DataFolder::noteDamage(const QString &path, Damage damage)
{
    if (m_damaged.contains(path))
        return;
    qCWarning(folderLog) << path << "cannot be read as it is";
    m_damaged << path;
    m_untold.push_back({damage, path});
}

void DataFolder::write(const QString &ownPath, const QJsonObject &content)
{
    m_outbox.files[ownPath] = content;
    if (!m_isHeld)
        flush();
}

void DataFolder::append(const QString &ownPath, const QByteArray &lines)
{
    m_outbox.lines[ownPath] += lines;
    if (!m_isHeld)
        flush();
}

void DataFolder::flush()
{
    m_isHeld = false;
    if (m_place.isReadOnly)
        return;
    const Written written = m_outbox.isEmpty() ? Written() : findFolder() ? deliver() : QString();
    const bool isKept = m_outbox.keep(m_mark);
    std::optional<WriteFault> fault;
    if (!written || !m_isThere)
        fault = {findFolder() && !written ? written.error() : QString(), isKept};
    if (std::exchange(m_fault, fault) != fault && fault)
        qCInfo(folderLog) << "Cannot save:" << fault->cause;
}

void DataFolder::abandonWaiting()
{
    m_outbox.lines.clear();
    m_outbox.files.clear();
    m_outbox.keep(m_mark);
}

Written DataFolder::makeWayTo(const QString &root, const QString &ownPath) const
{
    const QString path = own(ownPath);
    if (QFileInfo::exists(QFileInfo(root + u'/' + path).path()))
        return {};
    for (qsizetype end = 0; (end = path.indexOf(u'/', end + 1)) > 0;)
        if (const QString folder = root + u'/' + path.left(end); !QFileInfo::exists(folder) && !QDir().mkdir(folder))
            return qt_error_string();
    return {};
}

/// Journals first, as a finished game may be thrown away only once its result is safe.
Written DataFolder::deliver()
{
    Written outcome;
    const auto put = [&](const QString &path, const std::function<Written(const QString &)> &write) {
        const auto putIn = [&](const QString &root) {
            const Written way = makeWayTo(root, path);
            return way ? write(root + u'/' + own(path)) : way;
        };
        const Written written = putIn(m_place.folder);
        if (!written)
            outcome = outcome ? written : outcome;
        else if (!mirror().isEmpty() && QDir().mkpath(mirror()))
            putIn(mirror());
        return static_cast<bool>(written);
    };
    if (m_mark.isEmpty() || !QFileInfo::exists(absolute(m_mark))) {
        const QString name = QUuid::createUuid().toString(QUuid::Id128).left(12) + QStringLiteral(".mark");
        if (!put(name, [](const QString &file) { return writeWhole(file, {}); }))
            return outcome;
        m_mark = own(name);
        m_isNew = false;
    }
    std::erase_if(m_outbox.lines, [&](const auto &journal) {
        return put(journal.first, [&](const QString &file) { return appendLines(file, journal.second); });
    });
    std::erase_if(m_outbox.files, [&](const auto &saved) {
        return (outcome || !saved.second.isEmpty())
               && put(saved.first, [&](const QString &file) { return saveFile(file, saved.second); });
    });
    return outcome;
}

} // namespace storage
