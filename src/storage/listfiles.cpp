#include "storage/listfiles.h"

#include "lists/reader.h"
#include "storage/listformat.h"
#include "words/listmerge.h"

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

LoadedList loadListFile(const QString &path, const QString &language)
{
    const auto bytes = readListFile(path);
    return finished(bytes ? lists::readList({*bytes}) : bytes.error(),
                    words::fileListPrefix + QFileInfo(path).absoluteFilePath(), path, language);
}

QString ListFiles::pathOf(const QString &id)
{
    return QStringLiteral("lists/%1.tsv").arg(id.section(u'/', -1));
}

QString ListFiles::newOwnId()
{
    return words::ownListPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

std::vector<words::ListSummary> ListFiles::own()
{
    std::vector<words::ListSummary> summaries;
    for (const QString &name : m_folder.entries(QStringLiteral("lists"))) {
        const QString base = QFileInfo(name).completeBaseName();
        const QJsonObject content = m_folder.read(pathOf(base));
        const QString title = content["title"].toString();
        if (!content.isEmpty())
            summaries.push_back({words::ownListPrefix + base, title.isEmpty() ? base : title,
                                 content["language"].toString(),
                                 static_cast<int>(content["rows"].toString().trimmed().count(u'\n')) + 1});
    }
    words::sortLists(summaries);
    return summaries;
}

LoadedList ListFiles::loadOwn(const QString &id, const QString &language)
{
    const QJsonObject content = m_folder.read(pathOf(id));
    if (m_folder.isNewer(pathOf(id)))
        return ListRefusal{ListProblem::NewerFormat};
    if (content.isEmpty()) {
        const auto bytes = readListFile(m_folder.absolute(pathOf(id)));
        return bytes ? ListRefusal{ListProblem::NoWords} : bytes.error();
    }
    return finished(lists::checkList(words::listFromContent(id, content)), id, pathOf(id), language);
}

LoadedList ListFiles::load(const QString &id, const QString &language)
{
    const bool isOwn = id.startsWith(words::ownListPrefix);
    const QFileInfo file(isOwn ? m_folder.absolute(pathOf(id)) : QString());
    const std::pair stamp(file.size(), file.lastModified());
    if (m_loaded && m_loaded->id == id && (!isOwn || stamp == m_loadedStamp))
        return m_loaded;
    const words::SharedList builtIn = words::isBuiltInList(id) ? words::loadBuiltInList(id, m_dialect) : nullptr;
    LoadedList list = isOwn     ? loadOwn(id, language)
                      : builtIn ? builtIn
                      : id.startsWith(words::fileListPrefix)
                          ? loadListFile(id.mid(words::fileListPrefix.size()), language)
                          : ListRefusal{ListProblem::Missing};
    if (list)
        std::tie(m_loaded, m_loadedStamp) = std::pair(*list, stamp);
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
    m_folder.update(pathOf(list.id), [list, original](QJsonObject &stored) {
        stored = words::contentOf(
            stored.isEmpty() ? list : words::mergeEdits(original, list, words::listFromContent(list.id, stored)));
    });
    m_loaded.reset();
    const LoadedList saved = load(list.id, list.language);
    if (!saved)
        return saved.error();
    return SavedList{*saved, (*saved)->entries != list.entries};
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

void ListFiles::remove(const QString &id)
{
    m_loaded.reset();
    m_folder.remove(pathOf(id));
}

} // namespace storage
