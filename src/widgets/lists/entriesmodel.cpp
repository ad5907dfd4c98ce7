#include "widgets/lists/entriesmodel.h"

#include "core/count.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"
#include <array>

namespace widgets {
namespace {

constexpr std::array fields{&words::Entry::word, &words::Entry::clue, &words::Entry::sentence};

} // namespace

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

void EntriesModel::setTypos(const std::vector<words::Typo> &typos)
{
    Q_EMIT layoutAboutToBeChanged();
    m_meant.clear();
    for (const words::Typo &typo : typos)
        m_meant.insert(typo.written, typo.meant);
    Q_EMIT layoutChanged();
}

int EntriesModel::rowCount(const QModelIndex &) const
{
    return core::countOf(m_entries) + 1;
}

int EntriesModel::columnCount(const QModelIndex &) const
{
    return 3;
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == 0 ? tr("Word") : section == 1 ? tr("Clue") : tr("Sentence");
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
    if (index.column() == 0 && m_meant.contains(entry.word) && role != Qt::DisplayRole && role != Qt::EditRole)
        return role == Qt::ForegroundRole                                         ? theme().accent
               : role == Qt::DecorationRole                                       ? iconOf(bulbPicture())
               : role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole ? m_meant[entry.word] + u'?'
                                                                                  : QVariant();
    if (index.column() == 1 && entry.clueOrSentence().isEmpty() && m_glossary) {
        const QString clue = m_glossary->clueFor(entry.word);
        return role == Qt::ForegroundRole ? theme().muted
               : role == Qt::DisplayRole  ? (clue.isEmpty() ? clue : tr("Borrowed: %1").arg(clue))
               : role == Qt::EditRole     ? clue
                                          : QVariant();
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? entry.*fields.at(index.column()) : QVariant();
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
    entry.*fields.at(index.column()) = value.toString();
    Q_EMIT dataChanged(index, index.siblingAtColumn(sentenceColumn));
    return true;
}

} // namespace widgets
