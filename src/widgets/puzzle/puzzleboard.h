#pragma once

#include "play/puzzle/puzzlecontroller.h"
#include "widgets/battleship/boardpicture.h"
#include "widgets/controls/buttongrid.h"

namespace widgets {

/// A puzzle's grid, with a button for each cell and, after each row and below each column, for its count.
class PuzzleBoard : public ButtonGrid {
    Q_OBJECT

public:
    explicit PuzzleBoard(QWidget *parent = nullptr);

    /// It shows the controller's puzzle, and marks it.
    void follow(play::PuzzleController &controller) { m_puzzle = &controller; }
    void refresh();

private:
    int columns() const override { return m_size + 1; }
    QRectF boxOf(int index) const override { return board().boxOf(cellOf(index)); }
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    /// It is not, for a moment between two puzzles.
    bool isUpToDate() const;
    BoardGeometry board() const;
    battleship::Cell cellOf(int index) const { return {index % columns(), index / columns()}; }
    /// Negative for a cell of the grid.
    int lineOf(int index) const;
    void press(int index, bool isForWater);
    QRectF boxOfCount(int line) const;
    /// The sketch is in the units of ships, around the middle of the cells.
    void paintIn(QPainter &painter, const QRectF &cells, const QString &key, const Sketch &sketch,
                 double degrees = 0) const;
    void paintFaintly(QPainter &painter, const battleship::puzzle::Marks &marks) const;
    void paintChain(QPainter &painter) const;
    void paintHint(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;
    void paintCounts(QPainter &painter) const;
    const battleship::puzzle::Worksheet &sheet() const { return m_puzzle->record()->sheet; }

    play::PuzzleController *m_puzzle = nullptr;
    int m_size = 6;
    /// What a drag puts down, and on what.
    std::optional<std::pair<battleship::puzzle::Mark, battleship::puzzle::Mark>> m_dragged;
    battleship::Cell m_draggedFrom;
};

/// A piece of a ship in a cell of side 1 around the origin.
QPainterPath outlineOf(battleship::puzzle::Piece piece);
Picture puzzlePicture(int size);

} // namespace widgets
