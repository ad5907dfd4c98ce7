#include "storage/removals.h"

#include "words/wordlist.h"
#include <QDirIterator>
#include <QUuid>

namespace storage {

namespace {

const QString wipedPath = QStringLiteral("wiped.save");

/// Spaces take their place, so the file's other lines stay where their readers know them.
bool blankLinesOf(const QString &subject, const QString &path)
{
    const QByteArray start = subject.toUtf8() + '\t';
    const QByteArray bytes = readWhole(path).value_or(QByteArray());
    QFile file(path);
    for (qsizetype at = 0; (at = bytes.indexOf(start, at)) >= 0; ++at) {
        const QByteArray line = bytes.mid(at, bytes.indexOf('\n', at) - at);
        if ((at > 0 && bytes[at - 1] != '\n') || Event::from(line).kind == "erased")
            continue;
        if (!(file.isOpen() || file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) || !file.seek(at)
            || file.write(QByteArray(line.size(), ' ')) < 0)
            return false;
    }
    return true;
}

bool removeAll(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir() && !info.isSymLink())
        return QDir(path).removeRecursively();
    // With its second copy, and any that were set aside.
    return std::ranges::all_of(info.dir().entryInfoList(QDir::Files), [&](const QFileInfo &file) {
        return !(file.fileName() + u'.').startsWith(info.fileName() + u'.') || QFile::remove(file.filePath());
    });
}

} // namespace

const Removals::State &Removals::stateOf(const QString &subject)
{
    return m_states.of(subject, [](const std::vector<Event> &events) {
        State state;
        for (const Event &event : events)
            if (event.kind == "erased")
                return State{.batch = QString::fromLatin1(event.id), .isErased = true};
            else if (event.kind == "restored")
                state = {};
            else if (const QJsonObject data = event.kind == "removed" ? event.data() : QJsonObject(); !data.isEmpty())
                state = {data["batch"].toString(), data["writer"].toString(), data["time"].toInteger(), event.stamp};
        return state;
    });
}

QStringList Removals::latest(bool ofLists)
{
    QStringList subjects = m_journals.subjectsOf(topics::classroom);
    subjects.removeIf([&](const QString &subject) {
        return !isRemoved(subject) || stateOf(subject).isErased || subject.startsWith(words::ownListPrefix) != ofLists;
    });
    const QString batch =
        subjects.isEmpty() ? QString() : stateOf(std::ranges::max(subjects, {}, [this](const QString &subject) {
                                             return stateOf(subject).stamp;
                                         })).batch;
    subjects.removeIf([&](const QString &subject) { return stateOf(subject).batch != batch; });
    return subjects;
}

void Removals::remove(const QStringList &subjects)
{
    const QJsonObject data{{"batch", QUuid::createUuid().toString(QUuid::Id128).left(12)},
                           {"writer", m_folder.writer().name()},
                           {"time", m_folder.place().now()}};
    for (const QString &subject : subjects)
        m_journals.add(topics::classroom, Event::of(subject, "removed", data));
}

void Removals::restore(const QString &subject)
{
    m_journals.add(topics::classroom, Event::of(subject, "restored", {}));
}

void Removals::erase(const QStringList &subjects)
{
    for (const QString &subject : subjects)
        m_journals.add(topics::classroom, Event::of(subject, "erased", {}));
    tidy();
}

void Removals::tidy()
{
    constexpr qint64 keptMs = qint64{daysKept} * 24 * 60 * 60 * 1000;
    QStringList due;
    for (const QString &subject : m_journals.subjectsOf(topics::classroom)) {
        // Only by the clock that timed the removal, as another's may be years out.
        if (const State state = stateOf(subject);
            Writer::isOfThisComputer(state.writer) && m_folder.place().now() - state.time > keptMs)
            m_journals.add(topics::classroom, Event::of(subject, "erased", {}));
        if (stateOf(subject).isErased && !m_wiped.contains(subject))
            due << subject;
    }
    if (due.isEmpty() || m_folder.place().isReadOnly)
        return;
    m_folder.flush();
    if (m_folder.fault())
        return;
    const QJsonObject before = m_folder.read(m_folder.own(wipedPath)).content;
    QJsonObject wiped = before;
    for (const QString &subject : std::as_const(due)) {
        m_wiped << subject;
        if (!wiped.contains(subject)
            && std::ranges::count(m_folder.writers(), false, std::bind_front(&Removals::wipe, this, subject)) == 0
            && std::ranges::all_of(m_journals.formatOne().pathsOf(subject),
                                   [this](const QString &path) { return removeAll(m_folder.absolute(path)); }))
            wiped[subject] = true;
    }
    if (wiped != before)
        m_folder.write(wipedPath, wiped);
}

/// Another computer wipes its own files, unless it has not been heard of for as long as a removal is kept.
bool Removals::wipe(const QString &subject, const QString &writer)
{
    const QString root = m_folder.absolute(writer);
    const bool isList = subject.startsWith(words::ownListPrefix);
    QStringList journals;
    QDateTime lastHeard;
    for (QDirIterator files(root, {QStringLiteral("journal*")}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        journals << files.next();
        lastHeard = std::max(lastHeard, files.fileInfo().lastModified());
    }
    if (!Writer::isOfThisComputer(writer)
        && lastHeard.daysTo(QDateTime::fromMSecsSinceEpoch(m_folder.place().now())) <= daysKept)
        return true;
    const QStringList paths =
        isList ? QStringList(topics::triesOn(subject))
               : QStringList{"playing/" + subject, "finished/" + subject, "statistics/" + subject + ".ini"};
    return std::ranges::all_of(journals, std::bind_front(blankLinesOf, subject))
           && std::ranges::all_of(paths, [&](const QString &path) { return removeAll(root + u'/' + path); });
}

} // namespace storage
