#pragma once

#include "words/glossary.h"
#include "words/typos.h"

#include <QAbstractTableModel>

namespace widgets {

/// A list's words and clues for editing, with an empty last row that takes a new word.
class EntriesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr int sentenceColumn = 2;

    const std::vector<words::Entry> &entries() const { return m_entries; }
    void setEntries(std::vector<words::Entry> entries);

    /// Words without a clue then show the one that they will borrow.
    /// They are marked for as long as they stay in the list.
    void setTypos(const std::vector<words::Typo> &typos);
    void setGlossary(const std::shared_ptr<const words::Glossary> &glossary);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    std::vector<words::Entry> m_entries;
    QHash<QString, QString> m_meant;
    std::shared_ptr<const words::Glossary> m_glossary;
};

} // namespace widgets
