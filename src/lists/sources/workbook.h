#pragma once

#include "lists/choices.h"
#include "lists/page.h"
#include "lists/sources/package.h"
#include <QRect>
#include <map>

namespace lists {

/// The sheets of a spreadsheet that have words on them, held to the limits.
class Workbook {
public:
    explicit Workbook(Package &package) : m_package(package) {}

    void beginSheet(const QString &name);
    /// Rows count from 1 and columns from 0.
    void setCell(qint64 row, qint64 column, const QString &text);
    /// A cell that is merged downwards is in each of its rows.
    void merge(const QRect &cells);
    PageResult finish(const Choices &choices);

private:
    struct Sheet {
        QString name;
        std::map<int, QStringList> rows = {};
        std::vector<QRect> merged = {};
    };

    void endSheet();

    Package &m_package;
    std::vector<Sheet> m_sheets;
    qint64 m_size = 0;
    qint64 m_cells = 0;
};

} // namespace lists
