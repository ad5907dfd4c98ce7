#pragma once

#include "lists/reading.h"

namespace storage {

struct ListSummary {
    QString id;
    QString title;
    QString language;
    int count = 0;
};

using LoadedList = core::Result<hangman::SharedList, lists::ListRefusal>;

/// By language, with its dictionary first, then by title.
void sortLists(std::vector<ListSummary> &lists);

// These are compiled into the program, and may be read from any thread.
const std::vector<ListSummary> &builtInLists();
LoadedList loadBuiltInList(const QString &id);
/// Every built-in word of a language.
hangman::SharedList builtInVocabulary(const QString &language);

} // namespace storage
