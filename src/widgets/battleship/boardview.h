#pragma once

#include "widgets/battleship/boardpicture.h"
#include "widgets/battleship/shipart.h"
#include "widgets/controls/buttongrid.h"

namespace widgets {

/// One side's waters, with a button for each cell.
class BoardView : public ButtonGrid {
    Q_OBJECT
public:
    explicit BoardView(QWidget *parent = nullptr);

    const BoardPicture &picture() const { return m_picture; }
    void setPicture(BoardPicture picture);
    /// How far one of the picture's shots has landed: below 0 it is still in the air, and from 1 on it is done.
    void setLanding(int shot, double progress);
    /// Without those whose last shot is still in the air.
    std::vector<ShipLook> wrecksShown() const;

    BoardGeometry board() const;
    int indexOf(battleship::Cell cell) const { return cell.row * columns() + cell.column; }
    battleship::Cell cellOf(int index) const { return {index % columns(), index / columns()}; }
    /// Possibly off the grid.
    battleship::Cell cellAt(QPointF position) const;

Q_SIGNALS:
    void cellPressed(battleship::Cell cell);
    /// By the right button, or the full stop.
    void cellNoted(battleship::Cell cell);

private:
    int columns() const override { return m_picture.seen.rules().size; }
    QRectF boxOf(int index) const override { return board().boxOf(cellOf(index)); }
    void updateButton(int index) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    QString stateOf(battleship::Cell cell) const;
    void nameCells();

    BoardPicture m_picture;
    std::map<int, double> m_landing;
};

} // namespace widgets
