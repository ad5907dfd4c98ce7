#pragma once

#include "lists/patterns/columns.h"

namespace lists {

/// A word that was found on a page, or a line that was left out.
struct Item {
    enum Kind : quint8 { Word, Heading, ColumnNames, Note, Dropped, NoWord };

    Kind kind = Word;
    bool isSure = true;
    int line = 0;
    QStringView text = {};
    QStringView clue = {};
    QStringView sentence = {};
    QStringView ending = {}; ///< From "accident(ally)".
    QStringView group = {};  ///< If it is named beside the word or above its column.
};
using Items = std::vector<Item>;

/// In the page's order. The rows of examples and kept lines are entries whatever their shape.
Items itemsOf(const Table &table, const Columns &columns, const Choices &choices);
/// Something that the pattern does not explain, if it leaves much out or its words are not like words.
QStringView unexplainedIn(const Items &items);

} // namespace lists
