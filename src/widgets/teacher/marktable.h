#pragma once

#include "widgets/controls/booktable.h"
#include "widgets/teacher/classview.h"

namespace widgets {

/// Pupils by weeks, with the days of practice before the latest. A mark is typed into its cell, and Enter goes down.
class MarkTable : public BookTable {
    Q_OBJECT

public:
    explicit MarkTable(QWidget *parent = nullptr);
    void display(const ClassView &view);
    /// Null while there is none.
    const classroom::MarkLine *currentLine() const;
    /// That of the current cell, or else the latest.
    classroom::Week currentWeek() const;
    void goDown();

    /// False refuses it, and the cell stays the current one. Nothing is typed to rub a mark out.
    std::function<bool(const classroom::MarkLine &, classroom::Week, const QString &typed)> takeMark;

Q_SIGNALS:
    void pupilOpened(const QString &playerId);
    void moved();

private:
    class Model;

    void paintCell(QPainter &painter, const QRect &box, const QModelIndex &cell) const override;
    void paintHeading(QPainter &painter, const QRect &box, Qt::Orientation orientation, int section) const override;
    void paintMark(QPainter &painter, const QRect &box, const QModelIndex &cell) const;
    void arrange() override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

    Model *m_model;
    QString m_shownColumn;
};

} // namespace widgets
