#pragma once

#include "net/messages.h"
#include "play/backgroundjob.h"

#include <QTimer>

namespace play {

/// All that a seat may know when it is to move. No hidden fleet or word can be reached from it.
struct BattleView {
    battleship::Observation seen;
    int shots = 1;
};
struct RoundView {
    hangman::Observation seen;
    std::size_t movesMade = 0;
};
using View = std::variant<BattleView, RoundView>;

/// One side of a match. Whoever sits there moves through Match::play(). This class as it stands is a person at this
/// computer, whose page shows the match and plays their clicks.
class Seat {
public:
    using Deliver = std::function<void(const net::Move &)>;

    Seat() = default;
    virtual ~Seat() = default;
    Q_DISABLE_COPY_MOVE(Seat)

    /// It may be asked again before it has moved.
    virtual void requestMove(const View &, int /*pauseMs*/) {}
    /// What the other side did.
    virtual void hear(const net::Move &) {}
    virtual void hurry() {}
    virtual void cancel() {}
};

class ComputerSeat : public Seat {
public:
    /// Runs off the UI thread.
    using Strategy = std::function<net::Move(const View &)>;

    ComputerSeat(Strategy strategy, Deliver play);
    void requestMove(const View &view, int pauseMs) override;
    void hurry() override;
    void cancel() override;

private:
    void think();

    Strategy m_strategy;
    Deliver m_play;
    View m_view;
    QTimer m_pause;
    BackgroundJob m_job;
};

class RemoteSeat : public Seat {
public:
    explicit RemoteSeat(Deliver send) : m_send(std::move(send)) {}
    void hear(const net::Move &move) override { m_send(move); }

private:
    Deliver m_send;
};

} // namespace play
