#include "words/dialect.h"

#include "words/builtinlists.h"

#include <QHash>
#include <QSet>

namespace words {
namespace {

struct Spellings {
    QHash<QString, QString> british;
    QHash<QString, QString> american;
    QHash<QString, QString> britishAsHeadword; ///< Right only in the sense of the dictionary's clue.
};

const Spellings &spellings()
{
    static const Spellings read = [] {
        Spellings found;
        for (const QStringList &row : resourceRows(QStringLiteral(":/dictionary/british.tsv"))) {
            const QString way = row.value(2);
            if (way != u">")
                found.american.insert(row[1], row[0]);
            if (way != u"<")
                (way == u"=" ? found.britishAsHeadword : found.british).insert(row[0], row[1]);
        }
        return found;
    }();
    return read;
}

} // namespace

Dialect dialectOf(const QLocale &locale)
{
    const QList<QLocale::Territory> american{QLocale::AnyTerritory, QLocale::UnitedStates, QLocale::Philippines,
                                             QLocale::PuertoRico, QLocale::Liberia};
    return american.contains(locale.territory()) ? Dialect::American : Dialect::British;
}

Dialect dialectIn(const QString &setting)
{
    return setting == u"british"    ? Dialect::British
           : setting == u"american" ? Dialect::American
                                    : dialectOf(QLocale::system());
}

QString respell(const QString &text, Dialect dialect)
{
    const QHash<QString, QString> &table = dialect == Dialect::British ? spellings().british : spellings().american;
    QString spelt = text;
    for (qsizetype end = text.size(); end > 0;) {
        qsizetype start = end;
        while (start > 0 && text[start - 1].isLetter())
            --start;
        const QString word = QString::fromRawData(text.constData() + start, end - start);
        const bool isCapital = start < end && word.front().isUpper();
        if (const auto other = table.constFind(isCapital ? word.toLower() : word); other != table.cend())
            spelt.replace(start, end - start, isCapital ? other->left(1).toUpper() + other->mid(1) : *other);
        end = start - 1;
    }
    return spelt;
}

WordList respell(WordList list, Dialect dialect)
{
    const bool isTheDictionary = list.id == dictionaryId;
    // The dictionary is American already and the scheme British, and England's lists are England's.
    const bool isSoAlready = dialect == Dialect::American ? isTheDictionary : schemeYearOf(list.id) > 0;
    if (list.language != u"en" || isSoAlready || list.id.contains(u"-england-"))
        return list;
    QSet<QString> taken;
    for (const Entry &entry : list.entries)
        taken << entry.word;
    for (Entry &entry : list.entries) {
        const QString word = respell(
            isTheDictionary ? spellings().britishAsHeadword.value(entry.word, entry.word) : entry.word, dialect);
        entry.word = word != entry.word && taken.contains(word) ? QString() : word;
        entry.clue = respell(entry.clue, dialect);
        entry.sentence = respell(entry.sentence, dialect);
    }
    list.rule = respell(list.rule, dialect);
    std::erase_if(list.entries, [](const Entry &entry) { return entry.word.isEmpty(); });
    return list;
}

} // namespace words
