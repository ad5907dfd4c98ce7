#include "words/levels.h"

#include "words/builtinlists.h"

namespace words {

QString chosenWordsOf(const QString &language)
{
    return language == u"en" ? QStringLiteral("en/chosen") : dictionaryOf(language);
}

SharedList loadForPlay(const QString &id, Dialect dialect)
{
    if (id != dictionaryId)
        return loadBuiltInList(id, dialect);
    WordList list = *loadBuiltInList(id);
    const SharedList chosen = loadBuiltInList(chosenWordsOf(list.language));
    QSet<QString> replaced;
    for (const Entry &entry : chosen->entries)
        replaced << entry.word;
    std::erase_if(list.entries, [&](const Entry &entry) { return replaced.contains(entry.word); });
    for (Entry &entry : list.entries)
        entry.level = entry.level == WordLevel::Easy ? entry.level : WordLevel::Any;
    list.entries.insert(list.entries.end(), chosen->entries.begin(), chosen->entries.end());
    return std::make_shared<WordList>(respell(std::move(list), dialect));
}

bool isTheme(const QString &id)
{
    return isBuiltInList(id) && !isSpellingList(id) && !isDictionary(id) && id != chosenWordsOf(id.section(u'/', 0, 0));
}

} // namespace words
