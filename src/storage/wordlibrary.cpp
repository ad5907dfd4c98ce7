#include "storage/wordlibrary.h"

#include "storage/fileformat.h"
#include "validation/lists/decoding.h"
#include "validation/lists/reader.h"

#include <QDir>
#include <QDirIterator>
#include <QUuid>

#include <algorithm>

namespace storage {
namespace {

using validation::ListProblem;
using validation::ListRefusal;

const QString builtInFolder = QStringLiteral(":/words/");
const QString listSuffix = QStringLiteral(".tsv");

struct Header {
    QString title;
    QString language;
    int format = formatVersion;
};

/// Takes the leading "#key:value" lines off the text.
Header takeHeader(QStringView &text)
{
    Header header;
    for (const QStringView key : {u"#format:", u"#language:", u"#title:"}) {
        if (!text.startsWith(key))
            continue;
        const qsizetype end = text.contains(u'\n') ? text.indexOf(u'\n') : text.size();
        const QString value = text.left(end).mid(key.size()).trimmed().toString();
        if (key == u"#format:")
            header.format = value.toInt();
        else
            (key == u"#title:" ? header.title : header.language) = value;
        text = text.mid(end + 1);
    }
    return header;
}

template <typename Visit> void forEachRow(QStringView text, Visit visit)
{
    const auto takeCell = [](QStringView &row) {
        const qsizetype tab = row.indexOf(u'\t');
        const QStringView cell = tab < 0 ? row : row.left(tab);
        row = row.mid(cell.size() + 1);
        return cell;
    };
    for (QStringView row : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const QStringView word = takeCell(row);
        const QStringView clue = takeCell(row);
        visit(word.toString(), clue.toString(), row);
    }
}

ListSummary summaryOf(const QString &id, const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QString start = QString::fromUtf8(bytes.left(2000));
    QStringView rest = start;
    const Header header = takeHeader(rest);
    const qsizetype headerLines = start.count(u'\n') - rest.count(u'\n');
    return {id, header.title.isEmpty() ? QFileInfo(path).baseName() : header.title,
            hangman::isBuiltInList(id) ? id.section(u'/', 0, 0) : header.language,
            static_cast<int>(bytes.count('\n') - headerLines)};
}

/// Built-in lists are checked by the tests, so they are spared the checks at every start.
LoadedList loadBuiltIn(const QString &id)
{
    QFile file(builtInFolder + id + listSuffix);
    if (!file.open(QIODevice::ReadOnly))
        return ListRefusal{ListProblem::Missing};
    const QString text = QString::fromUtf8(file.readAll());
    QStringView rows = text;
    auto list =
        std::make_shared<hangman::WordList>(hangman::WordList{id, takeHeader(rows).title, id.section(u'/', 0, 0), {}});
    list->entries.reserve(rows.count(u'\n'));
    forEachRow(rows, [&](QString word, QString clue, QStringView level) {
        const auto known = static_cast<hangman::WordLevel>(level.isEmpty() ? 0 : level.front().digitValue());
        list->entries.push_back({std::move(word), std::move(clue), known});
    });
    return hangman::SharedList(list);
}

validation::ListResult readOwn(const QByteArray &bytes)
{
    const auto decoded = validation::decodeText(bytes);
    if (!decoded)
        return decoded.error();
    QStringView rows = decoded->text;
    const Header header = takeHeader(rows);
    if (header.format > formatVersion)
        return ListRefusal{ListProblem::NewerFormat};
    validation::RawList raw;
    raw.reading.list = {{}, header.title, header.language, {}};
    forEachRow(rows, [&](QString word, QString clue, QStringView) {
        raw.entries.push_back({0, std::move(word), std::move(clue)});
    });
    return validation::checkEntries(std::move(raw));
}

void sortLists(std::vector<ListSummary> &lists)
{
    std::ranges::sort(lists, {}, [](const ListSummary &list) {
        return std::tuple(
            hangman::isBuiltInList(list.id) ? list.language : QString(), list.id != hangman::dictionaryId,
            list.id.contains(u"/spelling-") ? list.id : list.title.toLower().normalized(QString::NormalizationForm_D),
            list.id);
    });
}

} // namespace

core::Result<QByteArray, ListRefusal> readListFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return ListRefusal{ListProblem::Missing};
    if (info.isDir())
        return ListRefusal{ListProblem::IsFolder};
    if (info.size() > validation::maxListBytes)
        return ListRefusal{ListProblem::TooLarge};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ListRefusal{ListProblem::Unreadable, file.errorString()};
    // A pipe has no size, so reading stops just past the limit.
    return file.read(info.size() > 0 ? info.size() : validation::maxListBytes + 1);
}

WordLibrary::WordLibrary(const QString &dataFolder) : m_folder(dataFolder + QStringLiteral("/lists"))
{
}

std::vector<ListSummary> WordLibrary::builtIn()
{
    std::vector<ListSummary> lists;
    for (QDirIterator files(builtInFolder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        lists.push_back(summaryOf(path.section(u'/', -2).chopped(listSuffix.size()), path));
    }
    sortLists(lists);
    return lists;
}

std::vector<ListSummary> WordLibrary::own() const
{
    std::vector<ListSummary> lists;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u'*' + listSuffix}, QDir::Files))
        lists.push_back(summaryOf(hangman::ownListPrefix + file.completeBaseName(), file.filePath()));
    sortLists(lists);
    return lists;
}

LoadedList WordLibrary::load(const QString &id, const QString &language) const
{
    if (hangman::isBuiltInList(id))
        return loadBuiltIn(id);
    const bool isOwn = id.startsWith(hangman::ownListPrefix);
    const QString path = isOwn ? fileOf(id) : id.mid(hangman::fileListPrefix.size());
    const auto bytes = readListFile(path);
    if (!bytes)
        return bytes.error();
    const validation::ListResult reading = isOwn ? readOwn(*bytes) : validation::readList(*bytes);
    if (!reading)
        return reading.error();
    auto list = std::make_shared<hangman::WordList>(reading->list);
    list->id = id;
    if (list->title.isEmpty())
        list->title = QFileInfo(path).completeBaseName();
    if (list->language.isEmpty())
        list->language = language;
    return hangman::SharedList(list);
}

hangman::SharedList WordLibrary::vocabulary(const QString &language)
{
    auto all = std::make_shared<hangman::WordList>(hangman::WordList{{}, {}, language, {}});
    QSet<QString> known;
    for (const QFileInfo &file : QDir(builtInFolder + language).entryInfoList(QDir::Files, QDir::Name))
        if (const LoadedList list = loadBuiltIn(language + u'/' + file.baseName()))
            for (const hangman::Entry &entry : (*list)->entries)
                if (!known.contains(entry.word)) {
                    known << entry.word;
                    all->entries.push_back({entry.word, {}, entry.level});
                }
    return all;
}

QString WordLibrary::newOwnId()
{
    return hangman::ownListPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

QString WordLibrary::distinctTitle(const QString &id, const QString &wanted) const
{
    QSet<QString> taken;
    for (const ListSummary &list : own())
        if (list.id != id)
            taken << list.title;
    QString title = wanted;
    for (int number = 2; taken.contains(title); ++number)
        title = wanted + QStringLiteral(" (%1)").arg(number);
    return title;
}

QString WordLibrary::fileOf(const QString &id) const
{
    return m_folder + u'/' + id.section(u'/', -1) + listSuffix;
}

std::optional<QString> WordLibrary::save(const hangman::WordList &list) const
{
    QString text = QStringLiteral("#format:%1\n#language:%2\n#title:%3\n")
                       .arg(QString::number(formatVersion), list.language, list.title);
    for (const hangman::Entry &entry : list.entries)
        text += entry.clue.isEmpty() ? entry.word + u'\n' : entry.word + u'\t' + entry.clue + u'\n';
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > validation::maxListBytes)
        return validation::ListWording::of(ListRefusal{ListProblem::TooLarge});
    QDir().mkpath(m_folder);
    return writeWhole(fileOf(list.id), bytes);
}

std::optional<QString> WordLibrary::remove(const QString &id) const
{
    QFile file(fileOf(id));
    return file.remove() ? std::nullopt : std::optional(file.errorString());
}

} // namespace storage
