#include "words/glossary.h"

#include "words/builtinlists.h"
#include "words/clues.h"
#include "words/dialect.h"

#include <QResource>

namespace words {
namespace {

/// German tells "arm" from "Arm". Elsewhere a capital may be no more than the teacher's habit.
QString lookUp(const QHash<QString, QString> &table, const QString &word, const QString &language)
{
    return table.contains(word) || (language == u"de" && !word.isUpper())
               ? table.value(word)
               : table.value(word.toLower(), table.value(word.left(1) + word.mid(1).toLower()));
}

} // namespace

Glossary::Glossary(const QString &language) : m_language(language)
{
    // A spelling list's clue replaces the dictionary's. A theme's may be of a special sense, so it only fills a gap.
    for (const ListSummary &summary : builtInLists())
        if (const SharedList list = summary.language == language ? loadBuiltInList(summary.id) : nullptr)
            for (const Entry &entry : list->entries) {
                const bool isThemedSense = m_clues.contains(entry.word) && !isSpellingList(summary.id);
                if (!isThemedSense)
                    m_clues.insert(entry.word, entry.clue);
            }
    for (const QStringList &forms : resourceRows(QStringLiteral(":/forms/%1.tsv").arg(language)))
        for (const QString &form : forms.mid(1))
            m_bases.insert(form, forms.front());
}

QString Glossary::clueFor(const QString &word) const
{
    const auto clueOf = [&](const QString &spelt) {
        const QString own = lookUp(m_clues, spelt, m_language);
        return own.isEmpty() ? m_clues.value(lookUp(m_bases, spelt, m_language)) : own;
    };
    QString clue = clueOf(word);
    if (clue.isEmpty() && m_language == u"en")
        clue = clueOf(respell(word, Dialect::American));
    return givesAway(clue, word, Alphabet(m_language)) ? QString() : clue;
}

QString pictureOf(const QString &word, const QString &language)
{
    static const QHash<QString, QHash<QString, QString>> pictures = [] {
        QHash<QString, QHash<QString, QString>> byLanguage;
        for (const QString code : {"en", "de", "es", "fr", "it"})
            for (const QStringList &row : resourceRows(QStringLiteral(":/pictures/%1.tsv").arg(code)))
                byLanguage[code].insert(row.front(), row.back());
        return byLanguage;
    }();
    const QString name = lookUp(pictures.value(language), word, language);
    return name.isEmpty() ? name : QStringLiteral(":/pictures/%1.png").arg(name);
}

} // namespace words
