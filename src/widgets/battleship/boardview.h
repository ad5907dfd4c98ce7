#pragma once

#include "widgets/battleship/boardpicture.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/look/motion.h"

namespace widgets {

/// One side's waters, with a button for each cell.
class BoardView : public ButtonGrid {
    Q_OBJECT
public:
    explicit BoardView(QWidget *parent = nullptr);

    const BoardPicture &picture() const { return m_picture; }
    void setPicture(BoardPicture picture);
    /// Plays the landing of the picture's last shots.
    void animate();
    /// Whether cells light up under the pointer.
    void setTarget(bool isTarget);

    BoardGeometry board() const;
    int indexOf(battleship::Cell cell) const { return cell.row * columns() + cell.column; }
    battleship::Cell cellOf(int index) const { return {index % columns(), index / columns()}; }
    /// Possibly off the grid.
    battleship::Cell cellAt(QPointF position) const;

Q_SIGNALS:
    void cellPressed(battleship::Cell cell);

private:
    int columns() const override { return m_picture.seen.rules().size; }
    QRectF boxOf(int index) const override { return board().boxOf(cellOf(index)); }
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    QString stateOf(battleship::Cell cell) const;
    void nameCells(bool hadChances);

    BoardPicture m_picture;
    bool m_isTarget = false;
    Motion m_landing{this, 550};
};

} // namespace widgets
