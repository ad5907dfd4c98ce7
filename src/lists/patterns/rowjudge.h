#pragma once

#include "lists/patterns/items.h"

namespace lists {

/// Tells the rows of a list from those around it, by how far their shape is from that of most rows.
class RowJudge {
public:
    RowJudge(const Table &table, const Columns &columns, const QList<Example> &examples);

    /// Its kind and how sure that is. Ask for each row in turn.
    Item judge(std::size_t index);

private:
    QStringView cellOf(const Row &row) const;
    unsigned traitsOf(const Row &row) const;
    int oddnessOf(std::size_t index) const;
    bool opensBlock(std::size_t index) const;
    bool standsApart(std::size_t index) const;
    Item judgeShape(std::size_t index) const;

    const Rows &m_rows;
    const Columns &m_columns;
    bool m_hasRuns;
    std::vector<unsigned> m_traits;
    unsigned m_usual = 0;
    bool m_isSpaced = false;
    bool m_hasHeadedBlocks = false;
    bool m_hasBegun = false;
    bool m_followsEntry = false;
    bool m_isInSignature = false;
};

} // namespace lists
