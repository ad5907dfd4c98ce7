#include "widgets/controls/datatable.h"

#include "core/count.h"
#include "widgets/controls/sizing.h"
#include "widgets/look/theme.h"
#include "words/wordlist.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace widgets {

Datum::Datum(int count) : text(QLocale().toString(count)), number(count)
{
}

Datum Datum::decimal(double number)
{
    return {number, QLocale().toString(number, 'f', 2)};
}

Datum Datum::percent(double share)
{
    return {share, QString::number(qRound(share * 100)) + u'%'};
}

class DataTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(DataRows rows)
    {
        beginResetModel();
        m_content = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex &) const override { return core::countOf(m_content.rows); }
    int columnCount(const QModelIndex &) const override { return core::countOf(m_content.headers); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(section);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_content.headers.value(section) : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        return role == Qt::DisplayRole ? m_content.rows.at(index.row()).at(index.column()).text : QVariant();
    }

    void sort(int column, Qt::SortOrder order) override
    {
        if (column < 0 || column >= m_content.headers.size())
            return;
        const auto isBefore = [](const Datum &one, const Datum &other) {
            return one.number || other.number ? one.number < other.number : words::isBefore(one.text, other.text);
        };
        Q_EMIT layoutAboutToBeChanged();
        std::ranges::stable_sort(m_content.rows, [&](const auto &one, const auto &other) {
            return order == Qt::AscendingOrder ? isBefore(one[column], other[column])
                                               : isBefore(other[column], one[column]);
        });
        Q_EMIT layoutChanged();
    }

private:
    int alignmentOf(int column) const
    {
        const bool isNumeric =
            !m_content.rows.empty() && column < m_content.headers.size() && m_content.rows.front().at(column).number;
        return (Qt::AlignVCenter | (isNumeric ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
    }

    DataRows m_content;
};

DataTable::DataTable(QWidget *parent) : QTableView(parent), m_model(new Model(this))
{
    QTableView::setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

void DataTable::setRows(DataRows rows, int wideColumn)
{
    m_wideColumn = wideColumn;
    // With many columns, a heading goes on two lines.
    for (QString &header : rows.headers)
        if (const qsizetype space = header.lastIndexOf(u' '); space > 0 && rows.headers.size() > 6)
            header[space] = u'\n';
    m_model->replace(std::move(rows));
    m_model->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    setAccessibleDescription(model()->rowCount() == 0 ? m_emptyText : QString());
    horizontalHeader()->setVisible(model()->rowCount() > 0);
    shareOutWidth();
}

void DataTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    shareOutWidth();
}

void DataTable::setEmptyText(const QString &text)
{
    m_emptyText = text;
}

void DataTable::shareOutWidth()
{
    if (!isVisible())
        return;
    // Smaller type is better than a column that is out of sight.
    constexpr int smallestPixels = 11;
    int pixels = parentWidget()->fontInfo().pixelSize();
    for (bool fits = false; !fits; pixels = std::max(smallestPixels, pixels * 9 / 10)) {
        setPixelSize(this, pixels);
        setPixelSize(horizontalHeader(), pixels);
        resizeColumnsToContents();
        const int spare = std::max(0, columnWidth(m_wideColumn) - fontMetrics().height() * 7);
        fits = pixels <= smallestPixels || horizontalHeader()->length() - spare <= viewport()->width();
    }
    verticalHeader()->setDefaultSectionSize(parentWidget()->fontMetrics().height() * 3 / 2);
    const int wide = columnWidth(m_wideColumn) + viewport()->width() - horizontalHeader()->length();
    setColumnWidth(m_wideColumn, std::max(wide, std::min(columnWidth(m_wideColumn), fontMetrics().height() * 7)));
}

void DataTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        shareOutWidth();
}

void DataTable::keyPressEvent(QKeyEvent *event)
{
    // The header takes no focus, so this is the keyboard's way to sort.
    if (event->key() != Qt::Key_Space || !currentIndex().isValid()) {
        QTableView::keyPressEvent(event);
        return;
    }
    const int column = currentIndex().column();
    const bool wasAscending = horizontalHeader()->sortIndicatorSection() == column
                              && horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
    sortByColumn(column, wasAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void DataTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const int margin = fontMetrics().height();
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace widgets
