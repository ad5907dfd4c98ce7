#pragma once

#include "lists/grid.h"

namespace lists {

/// Gathers the paragraphs and tables of a Word, OpenDocument or HTML text, and finds the list in them.
class Document {
public:
    void addText(QStringView text);
    /// The mark holds until the paragraph ends.
    void markParagraph(Row::Mark mark);
    void endParagraph();
    void beginCell();
    void endCell();
    void endRow();

    bool isTooLarge() const { return m_size > maxListBytes || m_pieces > maxListCells; }
    GridResult finish(const Choices &choices);

private:
    struct Block {
        Row row;
        bool isTableRow = false;
    };

    void append(Row row, bool isTableRow);

    std::vector<Block> m_blocks;
    QString m_paragraph;
    Row::Mark m_mark = Row::Plain;
    QList<QStringList> m_cells; ///< The paragraphs of each cell of the row so far.
    bool m_isInCell = false;
    bool m_followsGap = false;
    qint64 m_size = 0;
    qint64 m_pieces = 0;
};

} // namespace lists
