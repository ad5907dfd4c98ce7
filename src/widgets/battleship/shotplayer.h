#pragma once

#include "battleship/game.h"
#include "widgets/battleship/boardview.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace widgets {

/// Shows shots that the game has already played: each flies across the page and lands in its turn.
class ShotPlayer : public QWidget {
    Q_OBJECT
public:
    /// The board that shows a side's own waters.
    using Boards = std::function<BoardView &(int side)>;

    ShotPlayer(QWidget *page, Boards boards);

    /// Takes all its shots as shown already.
    void skipTo(const battleship::Game &game);
    /// Plays the shots that are new, after those that are still playing.
    void catchUp(const battleship::Game &game);
    /// Lands everything at once.
    void hurry();
    bool isPlaying() const { return !m_flights.empty(); }
    bool hasShotsInTheAir() const;

Q_SIGNALS:
    void landed(battleship::Outcome outcome);
    void finished();

private:
    struct Flight {
        BoardView *from;
        BoardView *to;
        int number;
        battleship::Shot shot;
        qint64 startMs;
        bool hasLanded = false;
    };

    void paintEvent(QPaintEvent *event) override;
    void step();
    QPointF positionOf(const Flight &flight, double progress) const;
    double flown(const Flight &flight) const;

    Boards m_boards;
    std::deque<Flight> m_flights;
    std::size_t m_shownVolleys = 0;
    QElapsedTimer m_clock;
    qint64 m_nowMs = 0;
    QTimer m_frames;
    QRegion m_drawn;
};

} // namespace widgets
