#include "lists/sources/document.h"

#include "core/count.h"
#include "lists/phrases.h"
#include "lists/sources/text.h"

namespace lists {

void Document::addText(QStringView text)
{
    m_size += text.size();
    m_paragraph += text;
}

void Document::markParagraph(Row::Mark mark)
{
    m_mark = std::max(m_mark, mark);
}

void Document::append(Row row, bool isTableRow)
{
    if (row.filledCells() == 0) {
        m_followsGap = true;
        return;
    }
    row.line = core::countOf(m_blocks) + 1;
    row.followsGap = std::exchange(m_followsGap, false);
    m_blocks.push_back({std::move(row), isTableRow});
}

void Document::endParagraph()
{
    const QString paragraph = std::exchange(m_paragraph, {});
    for (const QStringView line : qTokenize(paragraph, u'\n')) {
        if (++m_pieces > maxListCells)
            break;
        if (!m_isInCell)
            append({0, {line.trimmed().toString()}, m_mark}, false);
        else if (!line.trimmed().isEmpty())
            m_cells.back() << line.toString().simplified();
    }
    m_mark = Row::Plain;
}

void Document::beginCell()
{
    if (!QStringView(m_paragraph).trimmed().isEmpty())
        endParagraph();
    m_cells.emplace_back();
    m_isInCell = true;
}

void Document::endCell()
{
    endParagraph();
    m_isInCell = false;
}

void Document::endRow()
{
    if (m_isInCell)
        endCell();
    const QList<QStringList> cells = std::exchange(m_cells, {});
    // A cell may hold a whole column of words, each on its own line.
    const bool holdsColumns = std::ranges::all_of(cells, [](const QStringList &lines) { return lines.size() != 1; });
    qsizetype height = 1;
    for (const QStringList &lines : cells)
        height = holdsColumns ? std::max(height, lines.size()) : 1;
    m_pieces += height * cells.size();
    for (qsizetype index = 0; index < height && !isTooLarge(); ++index) {
        Row row;
        for (const QStringList &lines : cells)
            row.cells << (holdsColumns ? lines.value(index) : lines.join(u' '));
        append(std::move(row), true);
    }
}

GridResult Document::finish(const Choices &choices)
{
    endParagraph();
    if (isTooLarge())
        return ListRefusal{m_pieces > maxListCells ? ListProblem::TooManyCells : ListProblem::TooLarge};
    // A table may be no more than the box for a name and a date.
    int balance = 0;
    for (const auto &[row, isTableRow] : std::span(m_blocks).first(std::min<std::size_t>(m_blocks.size(), 400)))
        if (isTableRow && row.cells.size() > 1)
            balance += isFormField(row.firstFilled()) ? 0 : row.filledCells();
        else if (row.mark != Row::Heading && wordsIn(row.text()) < 3 && !isSurroundingText(row.text()))
            --balance;
    if (balance > 0) {
        Grid grid;
        for (auto &[row, isTableRow] : m_blocks) {
            if (!isTableRow && row.mark != Row::Heading)
                row.mark = Row::Aside;
            grid.rows.push_back(std::move(row));
        }
        return grid;
    }
    QString text;
    for (const auto &[row, isTableRow] : m_blocks)
        text += (row.followsGap ? QStringLiteral("\n") : QString())
                + (row.mark == Row::Heading ? "# "
                   : row.mark == Row::Item  ? "- "
                                            : "")
                + row.text() + u'\n';
    return readText(text, choices);
}

} // namespace lists
