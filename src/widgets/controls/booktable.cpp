#include "widgets/controls/booktable.h"

#include "widgets/look/ink.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace widgets {

class BookTable::Header : public QHeaderView {
public:
    Header(Qt::Orientation orientation, BookTable *table) : QHeaderView(orientation, table), m_table(table)
    {
        viewport()->setAutoFillBackground(false);
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    QSize sizeHint() const override
    {
        return {m_table->fontMetrics().height() * 7 / 2, m_table->fontMetrics().height() * 3 / 2};
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(viewport());
        const bool isAcross = orientation() == Qt::Horizontal;
        for (int section = 0; section < count(); ++section) {
            const int start = sectionViewportPosition(section);
            const QRect box = isAcross ? QRect(start, 0, sectionSize(section), height())
                                       : QRect(0, start, width(), sectionSize(section));
            if (box.intersects(rect())) {
                const SmoothPainting smooth(painter);
                m_table->paintHeading(painter, box, orientation(), section);
            }
        }
    }

    const BookTable *m_table;
};

class BookTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(BookTable *table) : QStyledItemDelegate(table), m_table(table) {}

private:
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &cell) const override
    {
        const SmoothPainting smooth(*painter);
        m_table->paintCell(*painter, option.rect, cell);
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &cell) const override
    {
        auto *field = new QLineEdit(parent);
        field->setFrame(false);
        field->setAlignment(Qt::AlignCenter);
        field->setMaxLength(20);
        field->setAccessibleName(cell.data(Qt::AccessibleTextRole).toString());
        return field;
    }

    /// It starts empty, and news from another computer must not rub out what is being typed.
    void setEditorData(QWidget *, const QModelIndex &) const override {}

    const BookTable *m_table;
};

BookTable::BookTable(QWidget *parent) : QTableView(parent)
{
    setHorizontalHeader(new Header(Qt::Horizontal, this));
    setVerticalHeader(new Header(Qt::Vertical, this));
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    // The corner between the two headings would be a grey patch.
    findChild<QAbstractButton *>(QString(), Qt::FindDirectChildrenOnly)->setMaximumSize(0, 0);
}

void BookTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    arrange();
}

void BookTable::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange && model() != nullptr)
        arrange();
}

} // namespace widgets
