#pragma once

#include "widgets/battleship/boardpicture.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/look/motion.h"
#include "widgets/look/sketch.h"
#include "wordships/game.h"

namespace widgets {

/// One side's waters in Word ships, with a button for each cell.
class ChartView : public ButtonGrid {
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    /// `fleet` is given only for the player's own ships, which are on show.
    void display(const wordships::Chart &chart, const std::vector<wordships::WordShip> &fleet, bool isLive);
    /// What is being written shows in the blanks of the ship that is being named.
    void setWritten(const QString &written);
    void animate(const wordships::Event &event);
    BoardGeometry board() const { return BoardGeometry::fitting(*this, columns()); }

Q_SIGNALS:
    void cellPressed(battleship::Cell cell);

private:
    int columns() const override { return std::max(1, m_chart.size); }
    QRectF boxOf(int index) const override { return board().boxOf(cellOf(index)); }
    battleship::Cell cellOf(int index) const { return {index % columns(), index / columns()}; }
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void paintAround(QPainter &painter, const QRectF &cells, const QString &key, const Sketch &sketch) const;
    void paintShip(QPainter &painter, const wordships::Sighting &ship, int number) const;
    void paintTile(QPainter &painter, const wordships::Sighting &ship, int tile) const;
    void paintLanding(QPainter &painter) const;
    /// Null if none has been found there.
    const wordships::Sighting *foundAt(battleship::Cell cell) const;
    /// From 0 to 1 while it is being taken, and else 1.
    double takingOf(const wordships::Sighting &ship) const;
    QString stateOf(battleship::Cell cell) const;

    wordships::Chart m_chart;
    battleship::CellSet m_open;
    std::vector<wordships::Sighting> m_fleet;
    bool m_isLive = false;
    QStringList m_written;
    wordships::Event m_landed;
    Motion m_landing{this, 0};
};

} // namespace widgets
