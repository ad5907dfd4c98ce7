#pragma once

#include "core/result.h"
#include "hangman/wordlist.h"
#include "lists/refusal.h"
#include "storage/dialect.h"

#include <QStringList>

namespace storage {

struct ListSummary {
    QString id;
    QString title;
    QString language;
    int count = 0;

    bool operator==(const ListSummary &) const = default;
};

using LoadedList = core::Result<hangman::SharedList, lists::ListRefusal>;

/// A built-in list that is graded by age, unlike a theme.
bool isSpellingList(const QString &id);
/// By language: its dictionary, its spelling lists in order of age, then the others by title.
void sortLists(std::vector<ListSummary> &lists);

// These are compiled into the program, and may be read from any thread.
const std::vector<ListSummary> &builtInLists();
/// Without a dialect, the list is as it is written.
LoadedList loadBuiltInList(const QString &id, std::optional<Dialect> dialect = {});
/// The cells of each line of a compiled-in table.
QList<QStringList> resourceRows(const QString &path);
/// Every built-in word of a language.
hangman::SharedList builtInVocabulary(const QString &language);

} // namespace storage
