#include "words/builtinlists.h"

#include "words/listtext.h"

#include <QDirIterator>
#include <QResource>
#include <QSet>

#include <algorithm>

namespace words {
namespace {

const QString builtInFolder = QStringLiteral(":/words/");
const QString listSuffix = QStringLiteral(".tsv");

ListSummary summaryIn(const QString &path)
{
    const QString id = path.section(u'/', -2).chopped(listSuffix.size());
    const QByteArray bytes = QResource(path).uncompressedData();
    const QByteArray start = bytes.left(bytes.lastIndexOf('\n', std::min<qsizetype>(2000, bytes.size() - 1)) + 1);
    const QJsonObject head = parseList(start);
    const qsizetype headerLines = start.count('\n') - head["rows"].toString().count(u'\n');
    return {id, head["title"].toString(), id.section(u'/', 0, 0), static_cast<int>(bytes.count('\n') - headerLines)};
}

} // namespace

bool isSpellingList(const QString &id)
{
    return isBuiltInList(id) && id.contains(u"/spelling-");
}

int schemeYearOf(const QString &id)
{
    return id.startsWith(u"en/spelling-year-") ? id.section(u'-', 2, 2).toInt() : 0;
}

QString nextInScheme(const QString &id)
{
    const auto list = std::ranges::find(builtInLists(), id, &ListSummary::id);
    return schemeYearOf(id) > 0 && builtInLists().end() - list > 1 && schemeYearOf(list[1].id) > 0 ? list[1].id
                                                                                                   : QString();
}

void sortLists(std::vector<ListSummary> &lists)
{
    // The age at which a list is usually begun. Those called "age-NN" say it themselves.
    static const QHash<QString, int> ages{{"dolch-1", 4}, {"dolch-2", 5}, {"dolch-nouns", 5}, {"dolch-3", 6},
                                          {"dolch-4", 7}, {"dolch-5", 8}, {"england-3-4", 7}, {"england-5-6", 9}};
    const auto rankOf = [](const ListSummary &list) {
        const bool isGraded = isSpellingList(list.id);
        const QString name = list.id.section(u'-', 1);
        return std::tuple(isBuiltInList(list.id) ? list.language : QString(), !isDictionary(list.id), !isGraded,
                          schemeYearOf(list.id), isGraded ? ages.value(name, name.section(u'-', -1).toInt()) : 0,
                          isGraded ? list.id : QString());
    };
    std::ranges::stable_sort(lists, isBefore, &ListSummary::title);
    std::ranges::stable_sort(lists, {}, rankOf);
}

QList<QStringList> resourceRows(const QString &path)
{
    QList<QStringList> rows;
    for (const QString &line : QString::fromUtf8(QResource(path).uncompressedData()).split(u'\n', Qt::SkipEmptyParts))
        rows << line.split(u'\t');
    return rows;
}

QByteArray sortedValue(const QByteArray &all, QByteArrayView key)
{
    for (qsizetype low = 0, high = all.size(); low < high;) {
        const qsizetype middle = (low + high) / 2;
        const qsizetype start = middle == 0 ? 0 : all.lastIndexOf('\n', middle - 1) + 1;
        const qsizetype tab = all.indexOf('\t', start);
        const qsizetype end = all.indexOf('\n', tab);
        const int order = QByteArrayView(all).sliced(start, tab - start).compare(key);
        if (order == 0)
            return all.mid(tab + 1, end - tab - 1);
        (order < 0 ? low : high) = order < 0 ? end + 1 : start;
    }
    return {};
}

const std::vector<ListSummary> &builtInLists()
{
    static const std::vector<ListSummary> all = [] {
        std::vector<ListSummary> lists;
        for (QDirIterator files(builtInFolder, {u'*' + listSuffix}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            lists.push_back(summaryIn(files.next()));
        sortLists(lists);
        return lists;
    }();
    return all;
}

/// The tests check these lists, so they are spared the checks at every start.
SharedList loadBuiltInList(const QString &id, std::optional<Dialect> dialect)
{
    const QResource file(builtInFolder + id + listSuffix);
    if (!file.isValid())
        return nullptr;
    auto list = std::make_shared<WordList>(listFromContent(id, parseList(file.uncompressedData())));
    list->language = id.section(u'/', 0, 0);
    if (dialect)
        *list = respell(std::move(*list), *dialect);
    return list;
}

SharedList builtInVocabulary(const QString &language)
{
    auto all = std::make_shared<WordList>(WordList{{}, {}, language, {}});
    QSet<QString> known;
    for (const QFileInfo &file : QDir(builtInFolder + language).entryInfoList(QDir::Files, QDir::Name))
        if (const SharedList list = loadBuiltInList(language + u'/' + file.baseName()))
            for (const Entry &entry : list->entries)
                if (!entry.clue.isEmpty() && !known.contains(entry.word)) {
                    known << entry.word;
                    all->entries.push_back({entry.word, {}, entry.level});
                }
    return all;
}

} // namespace words
