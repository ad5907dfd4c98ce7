#pragma once

#include "words/dialect.h"
#include "words/wordlist.h"

#include <QStringList>

namespace words {

struct ListSummary {
    QString id;
    QString title;
    QString language;
    int count = 0;

    bool operator==(const ListSummary &) const = default;
};

inline ListSummary summaryOf(const WordList &list)
{
    return {list.id, list.title, list.language, static_cast<int>(list.entries.size())};
}

/// A built-in list that is graded by age, unlike a theme.
bool isSpellingList(const QString &id);
/// Of a weekly list of the scheme: from 1 to 6. Zero for any other list.
int schemeYearOf(const QString &id);
/// The week after it, in that year or the next. Empty if there is none.
QString nextInScheme(const QString &id);
/// By language: its dictionary, its spelling lists in order of age, the scheme, then the others by title.
void sortLists(std::vector<ListSummary> &lists);

// These are compiled into the program, and may be read from any thread.
const std::vector<ListSummary> &builtInLists();
/// Null if there is none. Without a dialect, the list is as it is written.
SharedList loadBuiltInList(const QString &id, std::optional<Dialect> dialect = {});
/// The cells of each line of a compiled-in table.
QList<QStringList> resourceRows(const QString &path);
/// What follows the key and a tab, in a table that is sorted by its keys.
QByteArray sortedValue(const QByteArray &all, QByteArrayView key);
/// Every built-in word of a language that has a clue.
SharedList builtInVocabulary(const QString &language);

} // namespace words
