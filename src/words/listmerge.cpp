#include "words/listmerge.h"

#include <QHash>

namespace words {
namespace {

QHash<QString, Entry> entriesByWord(const WordList &list)
{
    QHash<QString, Entry> entries;
    for (const Entry &entry : list.entries)
        entries.insert(entry.word.toCaseFolded(), entry);
    return entries;
}

} // namespace

WordList mergeEdits(const WordList &original, const WordList &mine, const WordList &theirs)
{
    const QHash<QString, Entry> originals = entriesByWord(original);
    const QHash<QString, Entry> myEntries = entriesByWord(mine);
    const QHash<QString, Entry> theirEntries = entriesByWord(theirs);
    WordList merged{mine.id,
                    mine.title == original.title ? theirs.title : mine.title,
                    mine.language == original.language ? theirs.language : mine.language,
                    {}};
    for (const Entry &entry : mine.entries) {
        const QString key = entry.word.toCaseFolded();
        if (originals.value(key) != entry)
            merged.entries.push_back(entry);
        else if (theirEntries.contains(key))
            merged.entries.push_back(theirEntries[key]);
    }
    for (const Entry &entry : theirs.entries)
        if (const QString key = entry.word.toCaseFolded(); !myEntries.contains(key) && originals.value(key) != entry)
            merged.entries.push_back(entry);
    return merged;
}

} // namespace words
