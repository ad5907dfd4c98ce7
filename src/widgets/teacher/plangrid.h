#pragma once

#include "widgets/controls/booktable.h"
#include "widgets/teacher/classview.h"

namespace widgets {

/// Weeks by groups, with a card for each list.
class PlanGrid : public BookTable {
    Q_OBJECT

public:
    explicit PlanGrid(QWidget *parent = nullptr);
    void display(const ClassView &view);

Q_SIGNALS:
    void chosen(classroom::Week week, int group);
    /// By Enter, a double click, or one click on an empty cell.
    void opened();

private:
    class Model;

    void paintCell(QPainter &painter, const QRect &box, const QModelIndex &cell) const override;
    void paintHeading(QPainter &painter, const QRect &box, Qt::Orientation orientation, int section) const override;
    void arrange() override;
    void keyPressEvent(QKeyEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

    Model *m_model;
    bool m_isDisplaying = false;
};

} // namespace widgets
