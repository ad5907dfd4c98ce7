#include "widgets/lists/entriesmodel.h"

#include "core/count.h"
#include "widgets/look/theme.h"

namespace widgets {

void EntriesModel::setEntries(std::vector<words::Entry> entries)
{
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

void EntriesModel::setGlossary(const std::shared_ptr<const words::Glossary> &glossary)
{
    Q_EMIT layoutAboutToBeChanged();
    m_glossary = glossary;
    Q_EMIT layoutChanged();
}

QString EntriesModel::asBorrowed(const QString &clue)
{
    return clue.isEmpty() ? clue : tr("Borrowed: %1").arg(clue);
}

int EntriesModel::rowCount(const QModelIndex &) const
{
    return core::countOf(m_entries) + 1;
}

int EntriesModel::columnCount(const QModelIndex &) const
{
    return 2;
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == 0 ? tr("Word") : tr("Clue");
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags EntriesModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

QVariant EntriesModel::data(const QModelIndex &index, int role) const
{
    if (index.row() == core::countOf(m_entries)) {
        if (role == Qt::ForegroundRole)
            return theme().muted;
        return role == Qt::DisplayRole && index.column() == 0 ? tr("Type a new word…") : QVariant();
    }
    const words::Entry &entry = m_entries.at(index.row());
    if (index.column() == 1 && entry.clue.isEmpty() && m_glossary) {
        const QString clue = m_glossary->clueFor(entry.word);
        return role == Qt::ForegroundRole ? theme().muted
               : role == Qt::DisplayRole  ? asBorrowed(clue)
               : role == Qt::EditRole     ? clue
                                          : QVariant();
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? (index.column() == 0 ? entry.word : entry.clue)
                                                           : QVariant();
}

bool EntriesModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || value.toString() == data(index, role).toString())
        return false;
    if (index.row() == core::countOf(m_entries)) {
        beginInsertRows({}, index.row() + 1, index.row() + 1);
        m_entries.emplace_back();
        endInsertRows();
    }
    words::Entry &entry = m_entries.at(index.row());
    (index.column() == 0 ? entry.word : entry.clue) = value.toString();
    Q_EMIT dataChanged(index, index.siblingAtColumn(1));
    return true;
}

} // namespace widgets
