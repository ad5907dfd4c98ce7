#include "widgets/teacher/plangrid.h"

#include "core/count.h"
#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"
#include "widgets/look/theme.h"
#include "widgets/teacher/weekwording.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace widgets {

class PlanGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// True if its shape has changed.
    bool set(const ClassView &next)
    {
        constexpr int weeksAhead = 60;
        const classroom::Week first = std::min(next.firstWeek(), next.thisWeek - classroom::daysInAWeek);
        const int rows = (next.thisWeek - first) / classroom::daysInAWeek + weeksAhead;
        const bool isOther = !view || first != m_first || rows != m_rows || next.groups.size() != view->groups.size();
        if (isOther)
            beginResetModel();
        view = next;
        std::tie(m_first, m_rows) = std::pair(first, rows);
        if (isOther)
            endResetModel();
        return isOther;
    }

    classroom::Week weekAt(int row) const { return m_first + row * classroom::daysInAWeek; }
    int rowOf(classroom::Week week) const { return (week - m_first) / classroom::daysInAWeek; }
    const classroom::Group &groupAt(const QModelIndex &cell) const { return view->groups.at(cell.column()); }
    ClassView::Cell cellAt(const QModelIndex &cell) const { return view->cellAt(groupAt(cell), weekAt(cell.row())); }
    /// A title may give the spellings away.
    QString titleAt(const QModelIndex &index) const
    {
        const ClassView::Cell cell = cellAt(index);
        const auto isTested = [&](const classroom::Test &test) { return cell.list && test.listId == cell.list->id; };
        return std::ranges::any_of(view->tests, isTested) ? PlanGrid::tr("In a test")
               : cell.list                                ? WeekWording::briefTitleOf(*cell.list)
               : cell.isHoliday                           ? PlanGrid::tr("Holiday")
                                                          : QString();
    }

    int rowCount(const QModelIndex &) const override { return m_rows; }
    int columnCount(const QModelIndex &) const override { return view ? core::countOf(view->groups) : 0; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || (orientation == Qt::Horizontal && section >= columnCount({})))
            return {};
        if (orientation == Qt::Vertical)
            return WeekWording::dateOf(weekAt(section));
        const classroom::Group &group = view->groups.at(section);
        return WeekWording::nameOf(group, *view)
               + (view->isFamily ? QString() : QStringLiteral(" (%1)").arg(group.pupils.size()));
    }

    QVariant data(const QModelIndex &cell, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        QStringList parts{WeekWording::nameOf(groupAt(cell), *view), WeekWording::nameOf(weekAt(cell.row()), *view),
                          titleAt(cell).isEmpty() ? PlanGrid::tr("no list") : titleAt(cell),
                          WeekWording::noteOn(groupAt(cell), weekAt(cell.row()), *view)};
        parts.removeAll(QString());
        return parts.join(u", ");
    }

    std::optional<ClassView> view;

private:
    classroom::Week m_first = 0;
    int m_rows = 0;
};

PlanGrid::PlanGrid(QWidget *parent) : BookTable(parent), m_model(new Model(this))
{
    setModel(m_model);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTableView::doubleClicked, this, &PlanGrid::opened);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &cell) {
        if (m_model->titleAt(cell).isEmpty() && m_model->weekAt(cell.row()) >= m_model->view->thisWeek)
            Q_EMIT opened();
    });
}

void PlanGrid::display(const ClassView &view)
{
    m_isDisplaying = true;
    const bool isOther = m_model->set(view);
    if (const QModelIndex cell = m_model->index(m_model->rowOf(view.week), view.groupIndex); cell != currentIndex())
        setCurrentIndex(cell);
    m_isDisplaying = false;
    if (isOther) {
        arrange();
        scrollTo(m_model->index(m_model->rowOf(view.week) - (view.firstWeek() < view.week ? 1 : 0), view.groupIndex),
                 PositionAtTop);
    }
    for (QWidget *part : {viewport(), horizontalHeader()->viewport(), verticalHeader()->viewport()})
        part->update();
}

void PlanGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    BookTable::currentChanged(current, previous);
    if (!m_isDisplaying && current.isValid())
        Q_EMIT chosen(m_model->weekAt(current.row()), current.column());
}

void PlanGrid::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT opened();
    else if (event->text().isEmpty() || event->key() == Qt::Key_Escape)
        BookTable::keyPressEvent(event);
}

void PlanGrid::arrange()
{
    const int line = fontMetrics().height();
    const int across = std::clamp(m_model->columnCount({}), 1, std::max(1, viewport()->width() / (line * 4)));
    horizontalHeader()->setDefaultSectionSize(viewport()->width() / across);
    verticalHeader()->setDefaultSectionSize(
        std::max(line * 13 / 4, viewport()->height() / std::max(1, viewport()->height() / (line * 7 / 2))));
}

void PlanGrid::paintHeading(QPainter &painter, const QRect &box, Qt::Orientation orientation, int section) const
{
    const QString text = m_model->headerData(section, orientation, Qt::DisplayRole).toString();
    if (orientation == Qt::Horizontal)
        return drawFittedText(painter, box.adjusted(2, 0, -2, 0), Qt::AlignHCenter, text, font(), theme().ink);
    const bool isNow = m_model->weekAt(section) == m_model->view->thisWeek;
    const QRectF words = box.adjusted(4, 0, -2, 0);
    const QPointF halfALine(0, isNow ? fontMetrics().height() * 0.45 : 0);
    if (isNow) {
        painter.fillRect(box, theme().highlight);
        drawFittedText(painter, words.translated(halfALine), Qt::AlignLeft, tr("this week"),
                       labelFont(fontInfo().pixelSize() * 0.8), theme().lead);
    }
    drawFittedText(painter, words.translated(-halfALine), Qt::AlignLeft, text, font(), theme().ink);
}

void PlanGrid::paintCell(QPainter &painter, const QRect &box, const QModelIndex &cell) const
{
    const ClassView::Cell shown = m_model->cellAt(cell);
    const classroom::Week week = m_model->weekAt(cell.row());
    const QString title = m_model->titleAt(cell);
    const QRect card = box.adjusted(3, 4, -3, -4);
    const bool isChosen = cell == currentIndex();
    const int line = fontMetrics().height();
    if (week == m_model->view->thisWeek)
        painter.fillRect(box, theme().highlight);
    if (shown.list || isChosen || !shown.isHoliday)
        paintPanel(painter, card, shown.list ? theme().card : theme().paper,
                   showsFocusAt(cell) && window()->testAttribute(Qt::WA_KeyboardFocusChange) ? theme().accent
                   : isChosen                                                                ? theme().rightInk
                                                                                             : theme().border,
                   isChosen ? 3.6 : 1.3, QString::number((cell.row() + cell.column()) % 3));
    if (!shown.list)
        return drawFittedText(painter, card.adjusted(4, 0, -4, 0), Qt::AlignHCenter,
                              title.isEmpty() ? QStringLiteral("+") : title,
                              labelFont(fontInfo().pixelSize() * (title.isEmpty() ? 1.6 : 1)),
                              shown.isHoliday ? theme().ink : theme().muted);
    const QRect above = card.adjusted(6, 3, -6, -line);
    constexpr int wrapped = static_cast<int>(Qt::TextWordWrap) | Qt::AlignCenter;
    // A long title takes two lines, and loses its end if that is not enough.
    painter.setFont(labelFont(std::min(fontInfo().pixelSize() * 0.9, above.height() / 2.3)));
    QString text = title;
    while (text.size() > 2 && !above.contains(painter.boundingRect(above, wrapped, text)))
        text = text.chopped(2).trimmed() + u'…';
    painter.setPen(shown.isCarriedOn ? theme().muted : theme().lead);
    painter.drawText(above, wrapped, text);
    drawFittedText(painter, QRectF(above.left(), above.bottom() - 2, above.width(), line), Qt::AlignHCenter,
                   WeekWording::noteOn(m_model->groupAt(cell), week, *m_model->view),
                   labelFont(fontInfo().pixelSize() * 0.75), theme().ink);
}

} // namespace widgets
