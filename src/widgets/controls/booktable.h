#pragma once

#include <QTableView>

namespace widgets {

/// A table that is written straight onto the page. Its subclass paints the cells and the headings.
class BookTable : public QTableView {
    Q_OBJECT

protected:
    explicit BookTable(QWidget *parent);

    virtual void paintCell(QPainter &painter, const QRect &box, const QModelIndex &cell) const = 0;
    virtual void paintHeading(QPainter &painter, const QRect &box, Qt::Orientation orientation, int section) const = 0;
    /// Sizes the rows and columns for the room and the type.
    virtual void arrange() = 0;
    bool showsFocusAt(const QModelIndex &cell) const { return cell == currentIndex() && hasFocus(); }

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Header;
    class Delegate;
};

} // namespace widgets
