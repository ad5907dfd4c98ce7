#include "words/glossary.h"

#include "words/builtinlists.h"
#include "words/clues.h"

#include <QResource>
#include <span>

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

Glossary::Glossary(const QString &language, Dialect dialect) : m_language(language), m_dialect(dialect)
{
    // A spelling list's clue replaces the dictionary's. A theme's may be of a special sense, so it only fills a gap.
    for (const ListSummary &summary : builtInLists())
        if (const SharedList list = summary.language == language ? loadBuiltInList(summary.id) : nullptr)
            for (const Entry &entry : list->entries) {
                // Above Easy, the dictionary's meanings are written for adults.
                const bool suitsChild = entry.level <= WordLevel::Easy;
                QString &clue = m_clues[entry.word];
                if (suitsChild && !entry.clue.isEmpty() && (clue.isEmpty() || isSpellingList(summary.id)))
                    clue = entry.clue;
                if (!entry.sentence.isEmpty() && !m_sentences.contains(entry.word))
                    m_sentences.insert(entry.word, entry.sentence);
            }
    for (int month = 1; month <= 12; ++month)
        for (const QString &name :
             {QLocale(language).standaloneMonthName(month), QLocale(language).standaloneDayName(month % 7 + 1)})
            m_clues.insert(name, m_clues.value(name));
    for (const QStringList &forms : resourceRows(QStringLiteral(":/forms/%1.tsv").arg(language)))
        for (const QString &form : forms.mid(1))
            m_bases.insert(form, forms.front());
}

bool Glossary::hasWord(const QString &word) const
{
    const QString spelt = m_language == u"en" ? respell(word, Dialect::American) : word;
    return m_clues.contains(spelt) || m_bases.contains(spelt);
}

Glossary::Capital Glossary::capitalOf(const QString &word) const
{
    Capital capital = Capital::None;
    for (const QString &part : word.split(u' ')) {
        if (part == part.toLower())
            continue;
        const bool isName = hasWord(part);
        const bool isOrdinary = hasWord(part.toLower());
        // Most German words that have a capital are nouns.
        if (!isOrdinary && (isName || (m_language == u"de" && !part.isUpper())))
            return Capital::Needed;
        capital = std::max(capital, isOrdinary && !isName ? Capital::Habit : Capital::Unknown);
    }
    return capital;
}

bool Glossary::needsCapital(const QString &word, const WordList &list) const
{
    if (const Capital capital = capitalOf(word); capital != Capital::Unknown)
        return capital != Capital::Habit;
    const auto sample = std::span(list.entries).first(std::min<std::size_t>(list.entries.size(), 200));
    return std::ranges::none_of(sample, [this](const Entry &entry) { return capitalOf(entry.word) == Capital::Habit; })
           && !std::ranges::all_of(sample, &QString::isUpper, &Entry::word);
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
    return givesAway(clue, word, Alphabet(m_language)) ? QString()
           : m_language == u"en"                       ? respell(clue, m_dialect)
                                                       : clue;
}

Entry Glossary::completed(Entry entry) const
{
    if (entry.clueOrSentence().isEmpty())
        entry.sentence = lookUp(m_sentences, entry.word, m_language);
    if (entry.clueOrSentence().isEmpty())
        entry.clue = clueFor(entry.word);
    return entry;
}

bool hasCue(const Entry &entry, const QString &language)
{
    return !entry.clueOrSentence().isEmpty() || !pictureOf(entry.word, language).isEmpty();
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
