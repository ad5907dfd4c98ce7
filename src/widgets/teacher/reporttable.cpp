#include "widgets/teacher/reporttable.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"
#include "widgets/spelling/standings.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace widgets {
namespace {

constexpr int columnsBeforeWords = 2;

QColor colourOf(spelling::Standing standing)
{
    return standing == spelling::Standing::Mastered ? theme().rightInk
           : standing == spelling::Standing::Missed ? theme().accent
                                                    : theme().muted;
}

class MarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant mark = index.data(Qt::UserRole); mark.isValid())
            paintStanding(*painter, option.rect, static_cast<spelling::Standing>(mark.toInt()),
                          colourOf(static_cast<spelling::Standing>(mark.toInt())));
    }
};

class UprightHeader : public QHeaderView {
public:
    explicit UprightHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent) {}
    QSize sizeHint() const override { return {0, fontMetrics().height() * 9 / 2}; }

private:
    void paintSection(QPainter *painter, const QRect &box, int column) const override
    {
        const SmoothPainting smooth(*painter);
        const QString text = model()->headerData(column, Qt::Horizontal).toString();
        painter->fillRect(box, theme().paper);
        if (column == 0)
            return drawFittedText(*painter, box.adjusted(4, 0, 0, -4), Qt::AlignBottom, text, font(), theme().ink);
        painter->translate(box.bottomLeft());
        painter->rotate(-90);
        drawFittedText(*painter, QRectF(4, 0, box.height() - 8, box.width()), Qt::AlignVCenter, text,
                       column < columnsBeforeWords ? font() : readingFont(fontInfo().pixelSize() * 0.9), theme().ink);
    }
};

} // namespace

class ReportTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(const classroom::ClassReport &next)
    {
        // Without a reset, the view keeps its place while results come in.
        if (next.words == report.words && next.pupils.size() == report.pupils.size()) {
            report = next;
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            return;
        }
        beginResetModel();
        report = next;
        endResetModel();
    }

    int rowCount(const QModelIndex &) const override { return core::countOf(report.pupils); }
    int columnCount(const QModelIndex &) const override { return columnsBeforeWords + core::countOf(report.words); }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return column == 0   ? ReportTable::tr("Player")
               : column == 1 ? wordsFor(spelling::Standing::Mastered)
                             : report.words.value(column - columnsBeforeWords);
    }

    QVariant data(const QModelIndex &cell, int role) const override
    {
        const classroom::ClassReport::Pupil &pupil = report.pupils.at(cell.row());
        if (cell.column() < columnsBeforeWords)
            return role != Qt::DisplayRole ? QVariant()
                   : cell.column() == 0    ? pupil.name
                                           : QString::number(pupil.mastered());
        const classroom::WordStanding &word = pupil.words.at(cell.column() - columnsBeforeWords);
        if (role == Qt::UserRole)
            return static_cast<int>(word.standing());
        return role == Qt::AccessibleTextRole
                   ? Wording::labelled(pupil.name + ", " + word.word, wordsFor(word.standing()))
                   : QVariant();
    }

    classroom::ClassReport report;
};

ReportTable::ReportTable(QWidget *parent) : QTableView(parent), m_model(new Model(this))
{
    setHorizontalHeader(new UprightHeader(this));
    setModel(m_model);
    setItemDelegate(new MarkDelegate(this));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex &cell) { Q_EMIT pupilChosen(QString(report().pupils.at(cell.row()).id)); });
}

const classroom::ClassReport &ReportTable::report() const
{
    return m_model->report;
}

void ReportTable::setReport(const classroom::ClassReport &report)
{
    const int line = fontMetrics().height();
    m_model->set(report);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(line);
        header->setDefaultSectionSize(header == horizontalHeader() ? line * 8 / 5 : line * 5 / 4);
    }
    setColumnWidth(0, line * 10);
    setColumnWidth(1, line * 2);
}

void ReportTable::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) && currentIndex().isValid())
        Q_EMIT clicked(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void ReportLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double share = std::min(width() / 4.0, fontMetrics().height() * 9.0);
    for (double left = 0; const spelling::Standing standing : allStandings) {
        paintStanding(painter, QRectF(left, 0, height(), height()), standing, colourOf(standing));
        drawFittedText(painter, QRectF(left + height(), 0, share - height(), height()), Qt::AlignVCenter,
                       wordsFor(standing), font(), theme().lead);
        left += share;
    }
}

} // namespace widgets
