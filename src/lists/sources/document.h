#pragma once

#include "lists/page.h"

namespace lists {

/// Gathers the paragraphs and tables of a Word, OpenDocument or HTML text, and finds the list in them.
class Document {
public:
    struct Span {
        int columns = 1;
        int rows = 1;
        bool continues = false; ///< The cell above goes on in it.
        bool isHeader = false;
    };

    Document() : m_flows(1) {}

    void addText(QStringView text);
    /// The mark holds until the paragraph ends.
    void markParagraph(Row::Mark mark);
    void endParagraph();
    /// A text box stands after the paragraph that it is anchored in.
    void beginBox();
    void endBox();
    void beginTable();
    void beginCell();
    /// Of the cell that is open.
    Span &span();
    void endCell();
    void endRow();
    void endTable();

    std::optional<ListRefusal> fault() const;
    PageResult finish();

private:
    struct Block {
        QStringList cells;
        Row::Mark mark = Row::Plain;
        bool isTableRow = false;
    };
    using Blocks = std::vector<Block>;
    /// The body, a cell or a text box.
    struct Flow {
        Blocks blocks = {};
        Blocks boxed = {};
        QString paragraph = {};
        Row::Mark mark = Row::Plain;
        Span span = {};
    };
    struct Table {
        std::size_t depth; ///< How many flows it is in.
        std::vector<Flow> cells = {};
        QStringList above = {};
        QList<int> rowsToCover = {};
    };

    Flow closeFlow();
    QStringList textsOfRow(Table &table);

    std::vector<Flow> m_flows;
    std::vector<Table> m_tables;
    Span m_strayCell;
    qint64 m_size = 0;
    qint64 m_pieces = 0;
    bool m_isTooDeep = false;
};

} // namespace lists
