#include "widgets/teacher/marktable.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"
#include "widgets/look/theme.h"
#include "widgets/teacher/weekwording.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace widgets {
namespace {

enum MarkColumn : quint8 { PupilColumn, EarliestWeekColumn, DaysColumn = 4, LatestWeekColumn };

QPointF dotOf(const QRect &box, int day)
{
    return {box.left() + box.width() * (day + 1.0) / (classroom::daysInAWeek + 1), QRectF(box).center().y()};
}

} // namespace

class MarkTable::Model : public QAbstractTableModel {
public:
    explicit Model(MarkTable *table) : QAbstractTableModel(table), m_table(table) {}

    /// True if it has other pupils. Otherwise the view keeps its place, and whatever is being typed.
    bool set(const ClassView &next)
    {
        const bool isOther = !view
                             || !std::ranges::equal(view->book, next.book, {}, &classroom::MarkLine::playerId,
                                                    &classroom::MarkLine::playerId);
        if (isOther)
            beginResetModel();
        view = next;
        if (isOther)
            endResetModel();
        return isOther;
    }

    const classroom::MarkLine &lineAt(const QModelIndex &cell) const { return view->book.at(cell.row()); }
    static bool isMark(int column) { return column != PupilColumn && column != DaysColumn; }

    classroom::Week weekAt(int column) const
    {
        classroom::Week week = view->markedWeek();
        for (int back = isMark(column) ? DaysColumn - column : 0; back > 0;
             back -= view->schoolClass.plan.holidays.contains(week) ? 0 : 1)
            week -= classroom::daysInAWeek;
        return week;
    }

    /// Empty unless a test awaits them, or they have left one unfinished.
    QString testStateAt(const QModelIndex &cell) const
    {
        const classroom::MarkLine &line = lineAt(cell);
        const classroom::Week week = weekAt(cell.column());
        if (std::ranges::any_of(view->tests, [&](const classroom::Test &test) {
                return test.week == week && test.playerId == line.playerId;
            }))
            return MarkTable::tr("again");
        return week == view->bookWeek && !line.marks.contains(week) && line.testWordsWritten > 0
                   ? MarkTable::tr("begun")
                   : QString();
    }

    int rowCount(const QModelIndex &) const override { return view ? core::countOf(view->book) : 0; }
    int columnCount(const QModelIndex &) const override { return view ? LatestWeekColumn + 1 : 0; }
    Qt::ItemFlags flags(const QModelIndex &cell) const override
    {
        return QAbstractTableModel::flags(cell) | (isMark(cell.column()) ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !view)
            return {};
        return column == PupilColumn  ? MarkTable::tr("Pupil")
               : column == DaysColumn ? MarkTable::tr("Days of practice")
                                      : WeekWording::dateOf(weekAt(column));
    }

    QVariant data(const QModelIndex &cell, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
            return {};
        const classroom::MarkLine &line = lineAt(cell);
        const classroom::Week week = weekAt(cell.column());
        QStringList parts;
        if (cell.column() == PupilColumn)
            parts = {line.name, line.group};
        for (int day = 0; cell.column() == DaysColumn && day < classroom::daysInAWeek; ++day)
            parts << (line.practised.contains(week + day) ? QLocale().standaloneDayName(day + 1) : QString());
        if (isMark(cell.column()))
            parts = {line.marks.contains(week) ? WeekWording::of(line.marks[week]) : QString(), testStateAt(cell)};
        parts.removeAll(QString());
        const QString text = parts.join(u", ");
        return role == Qt::DisplayRole || cell.column() == PupilColumn
                   ? text
                   : Wording::labelled(line.name + ", "
                                           + headerData(cell.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
                                       text.isEmpty() ? MarkTable::tr("none") : text);
    }

    bool setData(const QModelIndex &cell, const QVariant &typed, int) override
    {
        wasRefused = !typed.toString().trimmed().isEmpty()
                     && !m_table->takeMark(classroom::MarkLine(lineAt(cell)), weekAt(cell.column()), typed.toString());
        return !wasRefused;
    }

    std::optional<ClassView> view;
    bool wasRefused = false;

private:
    MarkTable *m_table;
};

MarkTable::MarkTable(QWidget *parent) : BookTable(parent), m_model(new Model(this))
{
    setModel(m_model);
    verticalHeader()->hide();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &cell) {
        if (cell.column() == PupilColumn)
            Q_EMIT pupilOpened(QString(m_model->lineAt(cell).playerId));
    });
}

void MarkTable::display(const ClassView &view)
{
    const bool isOther = m_model->set(view);
    arrange();
    // It follows the group that is chosen in the plan.
    if (!view.groups.empty() && (std::exchange(m_shownColumn, view.group().column) != view.group().column || isOther)) {
        const auto first = std::ranges::find(view.book, m_shownColumn, &classroom::MarkLine::column);
        setCurrentIndex(m_model->index(static_cast<int>(first - view.book.begin()), LatestWeekColumn));
        scrollTo(currentIndex(), PositionAtTop);
    }
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

const classroom::MarkLine *MarkTable::currentLine() const
{
    return currentIndex().isValid() ? &m_model->lineAt(currentIndex()) : nullptr;
}

classroom::Week MarkTable::currentWeek() const
{
    return m_model->weekAt(currentIndex().isValid() ? currentIndex().column() : LatestWeekColumn);
}

void MarkTable::goDown()
{
    if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1); below.isValid())
        setCurrentIndex(below);
}

void MarkTable::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    BookTable::currentChanged(current, previous);
    Q_EMIT moved();
}

void MarkTable::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    const bool isEntered =
        hint == QAbstractItemDelegate::SubmitModelCache || hint == QAbstractItemDelegate::EditNextItem;
    BookTable::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (isEntered && !m_model->wasRefused)
        goDown();
}

void MarkTable::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isOnMark = Model::isMark(currentIndex().column());
    // The field of a cell passes on the Enter that it is about to act on.
    if (currentLine() == nullptr || (isEnter && state() == EditingState))
        return;
    if (!isOnMark && (isEnter || event->key() == Qt::Key_Space))
        Q_EMIT pupilOpened(QString(currentLine()->playerId));
    else if (isEnter)
        goDown();
    else if (isOnMark && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        takeMark(classroom::MarkLine(*currentLine()), currentWeek(), {});
    else
        BookTable::keyPressEvent(event);
}

void MarkTable::arrange()
{
    if (!m_model->view)
        return;
    const int line = fontMetrics().height();
    const int mark = line * 14 / 5;
    const int days = line * 11 / 2;
    int room = viewport()->width() - days - mark * 6 / 5;
    for (int column = DaysColumn - 1; column >= EarliestWeekColumn; --column) {
        const bool isShown = room - mark >= line * 11 / 2 && m_model->weekAt(column) >= m_model->view->firstWeek();
        setColumnHidden(column, !isShown);
        setColumnWidth(column, mark);
        room -= isShown ? mark : 0;
    }
    setColumnWidth(PupilColumn, std::max(line, room));
    setColumnWidth(DaysColumn, days);
    setColumnWidth(LatestWeekColumn, mark * 6 / 5);
    verticalHeader()->setDefaultSectionSize(line * 3 / 2);
}

void MarkTable::paintHeading(QPainter &painter, const QRect &box, Qt::Orientation, int section) const
{
    if (m_model->view->book.empty())
        return;
    const QFont small = labelFont(fontInfo().pixelSize() * (section == DaysColumn ? 0.72 : 0.85));
    for (int day = 0; section == DaysColumn && day < classroom::daysInAWeek; ++day)
        drawFittedText(painter, QRectF(box).translated(dotOf(box, day) - QRectF(box).center()), Qt::AlignHCenter,
                       QLocale().standaloneDayName(day + 1, QLocale::NarrowFormat), small, theme().ink);
    if (Model::isMark(section))
        drawFittedText(painter, box.adjusted(2, 0, -2, 0), Qt::AlignHCenter,
                       m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString(), small, theme().ink);
}

void MarkTable::paintCell(QPainter &painter, const QRect &box, const QModelIndex &cell) const
{
    const classroom::MarkLine &line = m_model->lineAt(cell);
    const bool startsGroup =
        cell.row() == 0 || m_model->lineAt(cell.siblingAtRow(cell.row() - 1)).column != line.column;
    const double unit = fontMetrics().height();
    if (cell.row() == currentIndex().row())
        painter.fillRect(box, theme().highlight);
    if (startsGroup && !m_model->view->isFamily)
        painter.fillRect(box.left(), box.top(), box.width(), 2, theme().border);
    if (cell.column() == PupilColumn) {
        const double tag = startsGroup && !line.group.isEmpty()
                               ? std::min(box.width() * 0.34, fontMetrics().horizontalAdvance(line.group) * 0.8)
                               : 0;
        drawFittedText(painter, QRectF(box).adjusted(4, 0, -tag - 4, 0), Qt::AlignLeft, line.name, font(),
                       theme().lead);
        drawFittedText(painter, QRectF(box).adjusted(box.width() - tag, 0, 0, 0), Qt::AlignRight,
                       tag > 0 ? line.group : QString(), labelFont(fontInfo().pixelSize() * 0.72), theme().ink);
    } else if (cell.column() == DaysColumn) {
        for (int day = 0; day < classroom::daysInAWeek; ++day) {
            const bool isDone = line.practised.contains(m_model->weekAt(DaysColumn) + day);
            painter.setPen(QPen(isDone ? theme().rightInk : theme().border, 1.2));
            painter.setBrush(isDone ? QBrush(theme().rightInk) : QBrush());
            painter.drawEllipse(dotOf(box, day), unit * 0.23, unit * 0.23);
        }
    } else {
        paintMark(painter, box, cell);
    }
    if (showsFocusAt(cell))
        drawCard(painter, box, 4, Qt::transparent, QPen(theme().ink, 2.5));
}

void MarkTable::paintMark(QPainter &painter, const QRect &box, const QModelIndex &cell) const
{
    const classroom::Mark mark = m_model->lineAt(cell).marks.value(m_model->weekAt(cell.column()));
    const QString state = m_model->testStateAt(cell);
    const QRect inner = box.adjusted(3, 2, -3, -2);
    const bool isLow = mark.isLow() && state.isEmpty();
    if (isLow)
        drawCard(painter, inner, inner.height() / 2.0, theme().card, QPen(theme().accent, 1.8));
    else if (cell.column() == LatestWeekColumn)
        paintPanel(painter, inner, theme().card, theme().border, 1.3, QString::number(cell.row() % 3));
    const bool isWord = !state.isEmpty() || mark.isAway;
    drawFittedText(painter, inner.adjusted(4, 0, -4, 0), Qt::AlignHCenter,
                   !state.isEmpty()                ? state
                   : mark.isScore() || mark.isAway ? WeekWording::of(mark)
                                                   : QString(),
                   labelFont(fontInfo().pixelSize() * (isWord ? 0.78 : 0.92)),
                   isLow    ? theme().accent
                   : isWord ? theme().ink
                            : theme().lead);
}

} // namespace widgets
