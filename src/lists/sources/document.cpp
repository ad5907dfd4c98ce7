#include "lists/sources/document.h"

#include "lists/vocabulary.h"
#include <algorithm>

namespace lists {

void Document::addText(QStringView text)
{
    m_size += text.size();
    m_flows.back().paragraph += text;
}

void Document::markParagraph(Row::Mark mark)
{
    m_flows.back().mark = std::max(m_flows.back().mark, mark);
}

void Document::endParagraph()
{
    Flow &flow = m_flows.back();
    const QString paragraph = std::exchange(flow.paragraph, {}).replace(QChar::Nbsp, u' ');
    for (const QStringView line : qTokenize(paragraph, u'\n')) {
        if (++m_pieces > maxListCells)
            break;
        flow.blocks.push_back({{line.trimmed().toString()}, flow.mark});
        // Only an item's first line has its number.
        flow.mark = flow.mark == Row::Item ? Row::Plain : flow.mark;
    }
    flow.mark = Row::Plain;
    std::ranges::move(std::exchange(flow.boxed, {}), std::back_inserter(flow.blocks));
}

void Document::beginBox()
{
    m_isTooDeep = m_isTooDeep || m_flows.size() > maxNesting || m_tables.size() > maxNesting;
    if (!m_isTooDeep)
        m_flows.emplace_back();
}

Document::Flow Document::closeFlow()
{
    if (!m_flows.back().paragraph.trimmed().isEmpty() || !m_flows.back().boxed.empty())
        endParagraph();
    Flow flow = std::move(m_flows.back());
    m_flows.pop_back();
    return flow;
}

void Document::endBox()
{
    if (m_flows.size() <= (m_tables.empty() ? 1 : m_tables.back().depth))
        return;
    Blocks blocks = closeFlow().blocks;
    m_flows.back().boxed.emplace_back();
    std::ranges::move(blocks, std::back_inserter(m_flows.back().boxed));
    m_flows.back().boxed.emplace_back();
}

void Document::beginTable()
{
    if (!m_flows.back().paragraph.trimmed().isEmpty())
        endParagraph();
    m_isTooDeep = m_isTooDeep || m_tables.size() > maxNesting;
    if (!m_isTooDeep)
        m_tables.push_back({m_flows.size()});
}

void Document::beginCell()
{
    if (m_tables.empty())
        beginTable();
    endCell();
    beginBox();
}

Document::Span &Document::span()
{
    return m_flows.size() > 1 ? m_flows.back().span : m_strayCell;
}

void Document::endCell()
{
    while (!m_tables.empty() && m_flows.size() > m_tables.back().depth) {
        Flow cell = closeFlow();
        std::erase_if(cell.blocks,
                      [](const Block &block) { return std::ranges::all_of(block.cells, &QString::isEmpty); });
        m_tables.back().cells.push_back(std::move(cell));
        ++m_pieces;
    }
}

/// A cell that is merged downwards is in each of its rows, and one that is merged across is in its first column.
QStringList Document::textsOfRow(Table &table)
{
    constexpr int widest = 1000;
    QStringList texts;
    const auto passCovered = [&] {
        while (texts.size() < table.rowsToCover.size() && table.rowsToCover[texts.size()] > 0) {
            --table.rowsToCover[texts.size()];
            texts << table.above.value(texts.size());
        }
    };
    for (const Flow &cell : table.cells) {
        passCovered();
        QStringList lines;
        for (const Block &block : cell.blocks)
            lines << block.cells.join(u' ').simplified();
        const qsizetype first = texts.size();
        texts << (cell.span.continues ? table.above.value(first) : lines.join(u'\n'));
        texts.resize(first + std::clamp(cell.span.columns, 1, first < widest ? widest : 1));
        table.rowsToCover.resize(std::max(table.rowsToCover.size(), texts.size()));
        std::fill(table.rowsToCover.begin() + first, table.rowsToCover.begin() + texts.size(), cell.span.rows - 1);
    }
    passCovered();
    m_pieces += texts.size();
    for (const QString &text : std::as_const(texts))
        m_size += text.constData() == table.above.value(&text - texts.constData()).constData() ? text.size() : 0;
    return table.above = texts;
}

void Document::endRow()
{
    endCell();
    if (m_tables.empty() || m_tables.back().cells.empty() || fault())
        return;
    Table &table = m_tables.back();
    Blocks &blocks = m_flows.back().blocks;
    const QStringList texts = textsOfRow(table);
    const std::vector<Flow> cells = std::exchange(table.cells, {});
    // A table that holds another, or only one column of text, is there for the layout.
    const auto holdsTable = [](const Flow &cell) {
        return std::ranges::count(cell.blocks, true, &Block::isTableRow) > 1;
    };
    if (texts.size() == 1 || std::ranges::any_of(cells, holdsTable)) {
        for (const Flow &cell : cells)
            std::ranges::copy(cell.blocks, std::back_inserter(blocks));
        return;
    }
    const bool isAcross = cells.size() == 1 && !texts.front().contains(u'\n');
    const bool isHeading = std::ranges::all_of(cells, [](const Flow &cell) {
        return cell.blocks.empty() || (cell.blocks.size() == 1 && cell.blocks.front().mark == Row::Heading);
    });
    blocks.push_back({texts,
                      isAcross || (isHeading && texts.count(QString()) + 1 == texts.size())             ? Row::Heading
                      : std::ranges::all_of(cells, [](const Flow &cell) { return cell.span.isHeader; }) ? Row::Names
                                                                                                        : Row::Plain,
                      true});
}

void Document::endTable()
{
    endRow();
    if (!m_tables.empty())
        m_tables.pop_back();
}

std::optional<ListRefusal> Document::fault() const
{
    if (!m_isTooDeep && m_size <= maxListBytes && m_pieces <= maxListCells)
        return std::nullopt;
    return ListRefusal{m_isTooDeep             ? ListProblem::TooDeep
                       : m_size > maxListBytes ? ListProblem::TooLarge
                                               : ListProblem::TooManyCells};
}

PageResult Document::finish()
{
    while (!m_tables.empty())
        endTable();
    while (m_flows.size() > 1)
        endBox();
    endParagraph();
    if (const auto refusal = fault())
        return *refusal;
    // A table may be no more than the box for a name and a date, or a signature.
    const Blocks &blocks = m_flows.front().blocks;
    qsizetype balance = 0;
    for (const auto &[cells, mark, isTableRow] : std::span(blocks).first(std::min<std::size_t>(blocks.size(), 400))) {
        const QString first = cells.value(0);
        const auto sign = firstJoiningSign(first);
        if (isTableRow && !isFormField(first))
            for (const QString &cell : cells)
                balance += cell.isEmpty() ? 0 : 1 + cell.count(u'\n');
        else if (!isTableRow && mark != Row::Heading && !first.isEmpty() && !isFormField(first)
                 && !soundsLikeTitle(first) && !soundsLikeNote(first))
            balance -= std::max<qsizetype>(
                runIn(first).size(), wordsIn(first) < 3                                                         ? 1
                                     : sign && sign->end < first.size() && wordsIn(first.left(sign->start)) < 3 ? 2
                                                                                                                : 0);
    }
    Page page{.isTable = balance > 0};
    for (int line = 0; const auto &[cells, mark, isTableRow] : blocks) {
        line += std::ranges::all_of(cells, &QString::isEmpty) ? 0 : 1;
        const Row::Mark shown = isTableRow == page.isTable || mark == Row::Heading ? mark : Row::Aside;
        isTableRow ? page.addTableRow(line, cells, shown) : page.add(line, cells, shown);
    }
    page.text = page.text.normalized(QString::NormalizationForm_C);
    return page;
}

} // namespace lists
