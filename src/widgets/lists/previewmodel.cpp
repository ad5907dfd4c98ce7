#include "widgets/lists/previewmodel.h"

#include "core/count.h"
#include "lists/markers.h"
#include "lists/wording.h"
#include "widgets/controls/wording.h"
#include "widgets/lists/entriesmodel.h"
#include "widgets/look/theme.h"

#include <QFont>

namespace widgets {

using lists::ColumnRole;

void PreviewModel::setReading(const SharedReading &reading)
{
    const bool hasSameShape = m_reading && m_reading->grid.rows.size() == reading->grid.rows.size()
                              && m_reading->roles.columns.size() == reading->roles.columns.size();
    // Without a reset, the view keeps its place and the keyboard its cell.
    if (!hasSameShape)
        beginResetModel();
    m_reading = reading;
    if (hasSameShape)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

void PreviewModel::setGlossary(const std::shared_ptr<const words::Glossary> &glossary)
{
    m_glossary = glossary;
    if (m_reading)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int PreviewModel::sourceColumns() const
{
    constexpr int mostShown = 40;
    return m_reading ? std::min(mostShown, core::countOf(m_reading->roles.columns)) : 0;
}

int PreviewModel::rowCount(const QModelIndex &) const
{
    return m_reading ? core::countOf(m_reading->grid.rows) + 1 : 0;
}

int PreviewModel::columnCount(const QModelIndex &) const
{
    return sourceColumns() + 1;
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || !m_reading)
        return {};
    if (orientation == Qt::Horizontal)
        return section < sourceColumns() ? tr("Column %1").arg(section + 1) : tr("Remark");
    return section > 0 ? QVariant(m_reading->grid.rows[section - 1].line) : QString();
}

const lists::Skipped *PreviewModel::skipOf(int row, int column) const
{
    for (const lists::Skipped &skip : std::ranges::equal_range(m_reading->skipped, row, {}, &lists::Skipped::row))
        if (skip.column < 0 || column < 0 || skip.column == column)
            return &skip;
    return nullptr;
}

ColumnRole PreviewModel::useOf(int row, int column) const
{
    const ColumnRole role = m_reading->roles.columns[column];
    const bool isUsed = !m_reading->grid.rows[row].cells.value(column).isEmpty()
                        && skipOf(row, role == ColumnRole::Clue ? -1 : column) == nullptr;
    return isUsed ? role : ColumnRole::Ignored;
}

QString PreviewModel::remarkOn(int row) const
{
    if (const lists::Skipped *skip = skipOf(row, -1))
        return lists::ListWording::of(skip->reason);
    QStringList words;
    for (int column = 0; column < sourceColumns(); ++column) {
        if (useOf(row, column) == ColumnRole::Clue)
            return {};
        if (useOf(row, column) == ColumnRole::Word)
            words << lists::bareWord(m_reading->grid.rows[row].cells[column]);
    }
    return m_glossary && words.size() == 1 ? EntriesModel::asBorrowed(m_glossary->clueFor(words.front())) : QString();
}

QVariant PreviewModel::data(const QModelIndex &index, int role) const
{
    const int row = index.row() - 1;
    if (row < 0)
        return {};
    const bool isRemark = index.column() == sourceColumns();
    const ColumnRole use = isRemark ? ColumnRole::Ignored : useOf(row, index.column());
    const auto text = [&] {
        return isRemark ? remarkOn(row) : m_reading->grid.rows[row].cells.value(index.column()).left(400).simplified();
    };
    switch (role) {
    case Qt::DisplayRole: return text();
    case Qt::AccessibleTextRole:
        return isRemark ? text()
                        : Wording::labelled(use == ColumnRole::Word   ? tr("Word")
                                            : use == ColumnRole::Clue ? tr("Clue")
                                                                      : tr("Left out"),
                                            text());
    case Qt::CheckStateRole:
        return index.column() > 0 ? QVariant()
               : skipOf(row, -1) == nullptr
                       || (m_reading->roles.rows[row] == lists::RowRole::Entry
                           && m_reading->roles.columnsThatAre(ColumnRole::Word).size() > 1)
                   ? Qt::Checked
                   : Qt::Unchecked;
    case Qt::ForegroundRole: return use == ColumnRole::Ignored ? theme().muted : theme().lead;
    case Qt::BackgroundRole:
        return use == ColumnRole::Ignored
                   ? QVariant()
                   : blend(theme().card, use == ColumnRole::Word ? theme().highlight : theme().rightKey, 0.6);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(use == ColumnRole::Ignored);
        return font;
    }
    default: return {};
    }
}

} // namespace widgets
