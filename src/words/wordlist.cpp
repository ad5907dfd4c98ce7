#include "words/wordlist.h"

#include <QCollator>

#include <mutex>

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
    // Not one for each thread: MinGW frees a thread's variables before it destroys them.
    static std::mutex inUse;
    const std::scoped_lock lock(inUse);
    static const QCollator collator = [] {
        // The C locale knows nothing of numbers.
        QCollator natural(QLocale::system().language() == QLocale::C ? QLocale(QLocale::English) : QLocale::system());
        natural.setNumericMode(true);
        natural.setCaseSensitivity(Qt::CaseInsensitive);
        return natural;
    }();
    return collator(title, other);
}

} // namespace words
