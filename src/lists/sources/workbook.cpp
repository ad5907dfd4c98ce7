#include "lists/sources/workbook.h"

#include <QSet>
#include <algorithm>

namespace lists {

void Workbook::beginSheet(const QString &name)
{
    endSheet();
    m_sheets.push_back({name});
}

void Workbook::setCell(qint64 row, qint64 column, const QString &text)
{
    constexpr qint64 mostRows = 2'000'000;
    if (m_sheets.empty() || text.isEmpty() || row > mostRows || column < 0)
        return;
    auto &rows = m_sheets.back().rows;
    QStringList &cells = rows.try_emplace(rows.end(), static_cast<int>(row))->second;
    m_size += text.size();
    m_cells += std::max<qint64>(1, column + 1 - cells.size());
    if (m_size > maxListBytes || m_cells > maxListCells)
        return m_package.fail({m_size > maxListBytes ? ListProblem::TooLarge : ListProblem::TooManyCells});
    cells.resize(std::max<qsizetype>(cells.size(), column + 1));
    cells[column] = text.trimmed();
}

void Workbook::merge(const QRect &cells)
{
    constexpr std::size_t most = 10'000;
    if (!m_sheets.empty() && m_sheets.back().merged.size() < most && cells.left() >= 0)
        m_sheets.back().merged.push_back(cells);
}

void Workbook::endSheet()
{
    if (m_sheets.empty())
        return;
    auto &rows = m_sheets.back().rows;
    for (const QRect &cells : m_sheets.back().merged)
        if (auto row = rows.find(cells.top()); row != rows.end())
            for (const QString text = (row++)->second.value(cells.left());
                 !text.isEmpty() && row != rows.end() && row->first <= cells.bottom() && !m_package.fault(); ++row)
                setCell(row->first, cells.left(), text);
    if (std::ranges::none_of(rows, [](const auto &row) {
            return std::ranges::any_of(row.second, [](const QString &cell) { return hasLetter(cell); });
        }))
        m_sheets.pop_back();
}

PageResult Workbook::finish(const Choices &choices)
{
    endSheet();
    const int chosen = choices.sheet.value_or(0);
    if (m_package.fault())
        return *m_package.fault();
    if (chosen < 0 || chosen >= std::ssize(m_sheets))
        return ListRefusal{m_sheets.empty() ? ListProblem::Empty : ListProblem::NoSuchSheet};
    const Sheet &sheet = m_sheets[chosen];
    const auto filledIn = [](const QStringList &cells) { return cells.size() - cells.count(QString()); };
    // A single column is typed text, which may have clues and numbers in it.
    Page page{.isTable = std::ranges::any_of(sheet.rows,
                                             [&](const auto &row) {
                                                 return filledIn(row.second) > 1
                                                        || row.second.size() != sheet.rows.begin()->second.size();
                                             }),
              .sheet = chosen};
    QSet<int> across;
    for (const QRect &cells : sheet.merged)
        if (cells.width() > 1 && cells.left() == 0 && cells.height() == 1)
            across << cells.top();
    for (int last = sheet.rows.begin()->first; const auto &[line, cells] : sheet.rows) {
        if (std::exchange(last, line) < line - 1)
            page.add(line - 1, {});
        page.addTableRow(line, page.isTable ? cells : QStringList(cells.back()),
                         page.isTable && cells.size() == 1 && across.contains(line) ? Row::Heading : Row::Plain);
    }
    for (const Sheet &each : m_sheets)
        page.sheets << each.name;
    page.text = page.text.replace(QChar::Nbsp, u' ').normalized(QString::NormalizationForm_C);
    return page;
}

} // namespace lists
