#include "storage/listfiles.h"

#include "lists/reader.h"
#include "storage/listformat.h"
#include "words/levels.h"
#include "words/listtext.h"

#include <QUuid>

namespace storage {
namespace {

using lists::ListProblem;
using lists::ListRefusal;

LoadedList finished(const lists::ListResult &reading, const QString &id, const QString &path, const QString &language)
{
    if (!reading)
        return reading.error();
    auto list = std::make_shared<words::WordList>(reading->list);
    list->id = id;
    if (list->title.isEmpty())
        list->title = QFileInfo(path).completeBaseName();
    list->language = lists::languageOf(*list, language);
    return words::SharedList(list);
}

words::KeptList listFrom(const QString &id, const std::vector<Event> &events)
{
    words::KeptList kept{{id, {}, {}, {}}};
    // An edit may arrive before the list does.
    for (bool hasText = false; const Event &event : events)
        if (event.kind == "edit" && hasText) {
            kept.apply(event.data());
        } else if (event.kind == "text" && kept.list.entries.empty()) {
            kept.list = words::listFromContent(id, event.data());
            hasText = true;
        }
    return kept;
}

} // namespace

core::Result<QByteArray, ListRefusal> readListFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return ListRefusal{ListProblem::Missing};
    if (info.isDir())
        return ListRefusal{ListProblem::IsFolder};
    if (info.size() > lists::maxListBytes)
        return ListRefusal{ListProblem::TooLarge};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ListRefusal{ListProblem::Unreadable, file.errorString()};
    // A pipe has no size, so reading stops just past the limit.
    return file.read(info.size() > 0 ? info.size() : lists::maxListBytes + 1);
}

LoadedList loadListFile(const QString &path, const QString &language, std::vector<lists::Doubt> *doubts)
{
    const auto bytes = readListFile(path);
    const lists::ListResult reading = bytes ? lists::readList({*bytes}) : bytes.error();
    if (reading && doubts != nullptr)
        *doubts = reading->doubts;
    return finished(reading, words::fileListPrefix + QFileInfo(path).absoluteFilePath(), path, language);
}

QString ListFiles::newOwnId()
{
    return words::ownListPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

const words::ListSummary &ListFiles::summaryOf(const QString &id)
{
    return m_summaries.of(id, [&](const std::vector<Event> &events) {
        words::ListSummary summary = words::summaryOf(listFrom(id, events).list);
        summary.title = summary.title.isEmpty() ? id.section(u'/', 1) : summary.title;
        return summary;
    });
}

const QHash<QString, QString> &ListFiles::correctedIn(const QString &id)
{
    return m_corrected.of(id, [&](const std::vector<Event> &events) {
        return events.size() > 1 ? listFrom(id, events).corrected : QHash<QString, QString>();
    });
}

std::vector<words::ListSummary> ListFiles::own()
{
    std::vector<words::ListSummary> summaries;
    for (const QString &id : m_journals.subjectsOf(topics::lists))
        if (!m_removals.isRemoved(id) && summaryOf(id).count > 0)
            summaries.push_back(summaryOf(id));
    words::sortLists(summaries);
    return summaries;
}

LoadedList ListFiles::loadOwn(const QString &id, const QString &language)
{
    const words::WordList list = listFrom(id, m_journals.eventsOf(topics::lists, id)).list;
    return list.entries.empty() ? ListRefusal{ListProblem::Missing}
                                : finished(lists::checkList(list), id, id, language);
}

LoadedList ListFiles::load(const QString &id, const QString &language)
{
    const bool isOwn = id.startsWith(words::ownListPrefix);
    if (isOwn && m_removals.isRemoved(id))
        return ListRefusal{ListProblem::Missing};
    const qsizetype version = isOwn ? m_journals.versionOf(topics::lists, id) : 0;
    if (m_loaded && m_loaded->id == id && (!isOwn || version == m_loadedVersion))
        return m_loaded;
    const words::SharedList builtIn = words::isBuiltInList(id) ? words::loadForPlay(id, m_dialect) : nullptr;
    LoadedList list = isOwn     ? loadOwn(id, language)
                      : builtIn ? builtIn
                      : id.startsWith(words::fileListPrefix)
                          ? loadListFile(id.mid(words::fileListPrefix.size()), language)
                          : ListRefusal{ListProblem::Missing};
    if (list)
        std::tie(m_loaded, m_loadedVersion) = std::pair(*list, version);
    return list;
}

core::Result<SavedList, ListRefusal> ListFiles::save(words::WordList list, const words::WordList &original)
{
    QSet<QString> taken;
    for (const words::ListSummary &other : own())
        if (other.id != list.id)
            taken << other.title;
    const QString wanted = list.title;
    for (int number = 2; taken.contains(list.title); ++number)
        list.title = wanted + QStringLiteral(" (%1)").arg(number);
    if (formatList(words::contentOf(list)).size() > lists::maxListBytes)
        return ListRefusal{ListProblem::TooLarge};
    const words::KeptList kept = listFrom(list.id, m_journals.eventsOf(topics::lists, list.id));
    m_journals.add(topics::lists, kept.list.entries.empty()
                                      ? Event::of(list.id, "text", words::contentOf(list))
                                      : Event::of(list.id, "edit", kept.editBetween(original, list)));
    for (const words::Entry &entry : list.entries)
        if (list.recordings.contains(entry.word))
            setRecording(list.id, entry.word, list.recordings[entry.word]);
    // Saving a list that was deleted meanwhile brings it back.
    if (m_removals.isRemoved(list.id))
        m_removals.restore(list.id);
    const LoadedList saved = load(list.id, list.language);
    if (!saved)
        return saved.error();
    return SavedList{*saved, !std::ranges::is_permutation((*saved)->entries, list.entries)};
}

words::Recordings ListFiles::recordings(const QString &id)
{
    words::Recordings found = m_loaded && m_loaded->id == id ? m_loaded->recordings : words::Recordings();
    const QHash<QString, QString> corrected = correctedIn(id);
    for (const Event &event : m_journals.eventsOf(topics::recordingsOf(id), topics::everyone)) {
        const QJsonObject data = event.data();
        const QString word = data["word"].toString();
        found.insert(corrected.key(word, word), QByteArray::fromBase64(data["clip"].toString().toLatin1()));
    }
    found.removeIf([](const auto &recording) { return recording.value().isEmpty(); });
    return found;
}

void ListFiles::setRecording(const QString &id, const QString &word, const QByteArray &recording)
{
    m_journals.add(topics::recordingsOf(id), Event::of(topics::everyone, "voice",
                                                       {{"word", correctedIn(id).value(word, word)},
                                                        {"clip", QString::fromLatin1(recording.toBase64())}}));
}

void ListFiles::setDialect(words::Dialect dialect)
{
    m_dialect = dialect;
    m_glossary.reset();
    if (m_loaded && words::isBuiltInList(m_loaded->id))
        m_loaded.reset();
}

const words::Glossary &ListFiles::glossary(const QString &language)
{
    return m_glossary && m_glossary->language() == language ? *m_glossary : m_glossary.emplace(language, m_dialect);
}

} // namespace storage
