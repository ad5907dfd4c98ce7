#include "storage/topic.h"

namespace storage {

namespace {

/// Calls `take` with each whole line, and counts the damaged ones. Erased and torn lines are neither.
int forEachLine(QByteArrayView bytes, const std::function<void(QByteArrayView)> &take)
{
    int damaged = 0;
    for (qsizetype end = 0; (end = bytes.indexOf('\n')) >= 0; bytes = bytes.sliced(end + 1)) {
        const QByteArrayView line = bytes.first(end > 0 && bytes[end - 1] == '\r' ? end - 1 : end);
        if (Event::isWhole(line))
            take(line);
        else if (!line.trimmed().isEmpty() && !line.endsWith(tornMark))
            ++damaged;
    }
    // The start of a line may be all that has arrived, but no line has zeros.
    return damaged + (bytes.contains('\0') ? 1 : 0);
}

} // namespace

int Topic::take(const QByteArray &lines)
{
    m_bytes += lines.size();
    return forEachLine(m_chunks.emplace_back(lines), [this](QByteArrayView line) {
        m_lines[QString::fromUtf8(line.first(std::max<qsizetype>(0, line.indexOf('\t'))))].push_back(line);
    });
}

bool Topic::catchUp()
{
    bool hasNews = false;
    m_isComplete = true;
    if (m_folder.isThere() && !std::exchange(m_hasLookedAtOwn, true))
        mendOwn();
    for (const QString &writer : m_folder.writers())
        hasNews = (catchUpWith(writer) && writer != m_folder.writer().name()) || hasNews;
    return hasNews;
}

/// A sync service's conflict copy is one more journal. The second copy is read only where the first falls short.
bool Topic::catchUpWith(const QString &writer)
{
    const QString folder = writer + u'/' + m_name;
    const QString journal = journalOf(folder);
    const QFileInfoList files = QDir(m_folder.absolute(folder)).entryInfoList({QStringLiteral("*.log")}, QDir::Files);
    bool hasNews = false;
    for (const QFileInfo &file : files)
        hasNews = readOn(folder + u'/' + file.fileName(), file) || hasNews;
    const Bookmark first = m_bookmarks.value(journal);
    const QFileInfo copy(m_folder.absolute(journal + copySuffix));
    if (copy.exists() && (first.isDamaged || copy.size() > first.offset))
        hasNews = readOn(journal + copySuffix, copy) || hasNews;
    const Bookmark second = m_bookmarks.value(journal + copySuffix);
    const auto isShut = [this](const QString &path) {
        return QFileInfo::exists(m_folder.absolute(path)) && !QDir(m_folder.absolute(path)).isReadable();
    };
    if ((first.isDamaged && (second.isDamaged || second.offset == 0))
        || (files.isEmpty() && (isShut(writer) || isShut(folder)))) {
        m_isComplete = false;
        m_folder.noteDamage(journal, first.isDamaged && first.size >= 0 ? Damage::PartLost : Damage::Unreadable);
    }
    return hasNews;
}

bool Topic::readOn(const QString &path, const QFileInfo &file)
{
    constexpr qsizetype tailSize = 32;
    Bookmark &mark = m_bookmarks[path];
    if (mark.size == file.size() && mark.modified == file.lastModified())
        return false;
    QFile journal(file.filePath());
    if (!journal.open(QIODevice::ReadOnly)) {
        mark = {.isDamaged = true};
        return false;
    }
    if (mark.size < 0 || !journal.seek(mark.offset - mark.tail.size()) || journal.read(mark.tail.size()) != mark.tail) {
        mark = {};
        journal.seek(0);
    }
    const QByteArray added = journal.readAll();
    const qsizetype whole = added.lastIndexOf('\n') + 1;
    mark = {mark.offset + added.size(), file.lastModified(), mark.offset + whole,
            (mark.tail + added.left(whole).right(tailSize)).right(tailSize), take(added) > 0 || mark.isDamaged};
    return whole > 0;
}

/// Makes both of this writer's copies hold every whole line of either.
void Topic::mendOwn()
{
    const QString journal = m_folder.own(journalOf(m_name));
    const QString file = m_folder.absolute(journal);
    const QByteArray first = readWhole(file).value_or(QByteArray());
    const QByteArray second = readWhole(file + copySuffix).value_or(QByteArray());
    if (m_folder.place().isReadOnly || !QFileInfo(file).isReadable())
        return;
    const bool isFirstGood = forEachLine(first, [](QByteArrayView) {}) == 0;
    if (first == second && isFirstGood)
        return;
    if (isFirstGood && first.startsWith(second)) {
        writeWhole(file + copySuffix, first);
        return;
    }
    QByteArray mended;
    QSet<QByteArray> known;
    const auto keep = [&](QByteArrayView line) {
        if (const QByteArray whole = line.toByteArray() + '\n'; !known.contains(whole))
            mended += *known.insert(whole);
    };
    const bool isSecondGood = forEachLine(second, keep) == 0 && !second.isEmpty();
    forEachLine(first, keep);
    const bool isWhole = isFirstGood && mended.size() <= first.size();
    if (!isWhole)
        m_folder.noteDamage(journal, isFirstGood || isSecondGood ? Damage::CopyUsed : Damage::PartLost);
    // What neither copy has whole stays as it is, so that it is never taken for nothing.
    if ((isFirstGood || isSecondGood) && writeWhole(file + copySuffix, mended) && !isWhole && setAside(file))
        writeWhole(file, mended);
}

std::vector<Event> Topic::eventsOf(const QString &subject) const
{
    std::vector<Event> events;
    if (const auto lines = m_lines.constFind(subject); lines != m_lines.cend())
        std::ranges::transform(*lines, std::back_inserter(events), &Event::from);
    std::ranges::sort(events, {}, [](const Event &event) { return std::tie(event.stamp, event.id, event.json); });
    QSet<QByteArray> seen;
    std::erase_if(events, [&](const Event &event) {
        const qsizetype before = seen.size();
        return (seen << event.id).size() == before;
    });
    return events;
}

qsizetype Topic::countOf(const QString &subject) const
{
    const auto lines = m_lines.constFind(subject);
    return lines != m_lines.cend() ? std::ssize(*lines) : 0;
}

qint64 Topic::lastStampOf(const QString &subject) const
{
    qint64 last = 0;
    if (const auto lines = m_lines.constFind(subject); lines != m_lines.cend())
        for (const QByteArrayView line : *lines) {
            const QByteArrayView rest = line.sliced(line.indexOf('\t') + 1);
            last = std::max(last, rest.first(std::max<qsizetype>(0, rest.indexOf('\t'))).toLongLong());
        }
    // No stamp, however wrong, may leave no room for the next.
    return std::min(last, std::numeric_limits<qint64>::max() / 2);
}

} // namespace storage
