#include "words/wordlist.h"

#include <QCollator>

namespace words {

std::vector<const Entry *> playableWords(const WordList &list, WordLevel level, const QSet<QString> &banned)
{
    std::vector<const Entry *> words;
    for (const Entry &entry : list.entries)
        if ((level == WordLevel::Any || entry.level == level)
            && (banned.isEmpty() || !banned.contains(banKey(entry.word))))
            words.push_back(&entry);
    return words.empty() && level != WordLevel::Any ? playableWords(list, WordLevel::Any, banned) : words;
}

bool isBefore(const QString &title, const QString &other)
{
    return QString::localeAwareCompare(title.toLower(), other.toLower()) < 0;
}

} // namespace words
