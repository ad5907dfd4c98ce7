#pragma once

#include "lists/choices.h"
#include "lists/patterns/cut.h"

namespace lists {

struct Header {
    std::size_t row;
    bool isNamed = false;     ///< With words that we know, such as "Word" and "Clue".
    bool namesGroups = false; ///< As "Week 1", "Week 2" side by side.
    bool isSure = true;
};

/// What the columns of a table are taken to be. Beside several columns of words, a clue belongs to the one on its left.
struct Columns {
    QList<int> words = {};
    QList<int> clues = {};
    int sentence = -1;
    std::optional<Header> header = {};
    QStringView doubted = {}; ///< A word whose column could be something else.
};

std::optional<Header> findHeader(const Rows &rows);
Columns guessColumns(const Page &page, const Table &table);
/// What the user chose is never doubted.
void applyChoices(const Choices &choices, Columns &columns);

} // namespace lists
