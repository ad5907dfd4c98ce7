#pragma once

#include "lists/reader.h"
#include "words/glossary.h"

#include <QAbstractTableModel>

namespace widgets {

using SharedReading = std::shared_ptr<const lists::Reading>;

/// The cells of a source as they stand, marked with what was made of them. The first row is left for the columns'
/// roles, and a last column says why a row was skipped or which clue it borrows.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void setReading(const SharedReading &reading);
    void setGlossary(const std::shared_ptr<const words::Glossary> &glossary);
    int sourceColumns() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const lists::Skipped *skipOf(int row, int column) const;
    QString remarkOn(int row) const;
    lists::ColumnRole useOf(int row, int column) const;

    SharedReading m_reading;
    std::shared_ptr<const words::Glossary> m_glossary;
};

} // namespace widgets
