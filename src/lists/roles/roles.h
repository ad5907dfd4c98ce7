#pragma once

#include "lists/grid.h"

namespace lists {

enum class ColumnRole : quint8 { Ignored, Word, Clue };
enum class RowRole : quint8 { Entry, Heading, ColumnNames, Note, Dropped };

/// What each column and row of a grid is taken to be.
struct Roles {
    std::vector<ColumnRole> columns;
    std::vector<RowRole> rows;
    std::optional<std::size_t> header;
    bool columnsAreGroups = false; ///< As "Week 1", "Week 2" side by side.
    std::vector<Doubt> doubts;

    QList<int> columnsThatAre(ColumnRole role) const;
};

/// The second stage of reading a list, in its two steps. What the user chose is never doubted.
Roles assignColumns(const Grid &grid, const Choices &choices);
void assignRows(const Grid &grid, const Choices &choices, Roles &roles);

} // namespace lists
