#pragma once

#include "play/record.h"
#include "play/seat.h"
#include "play/timing.h"
#include "validation/input.h"

namespace play {

/// One game in play: it takes each seat's moves, checks them against the rules, and keeps the record.
class Match : public QObject {
    Q_OBJECT
public:
    virtual const Record &record() const = 0;
    virtual QJsonObject toJson() const { return record().toJson(); }

    const QString &id() const { return record().id; }
    const Occupant &occupant(int seat) const { return record().seats.at(seat); }
    bool isRemote() const { return record().isRemote(); }
    bool hasBegun() const { return record().hasBegun(); }
    bool isOver() const { return record().isOver(); }
    bool isUnderWay() const { return record().isUnderWay(); }
    /// Whether leaving it now would count against the player.
    bool isAtStake() const { return isUnderWay() && record().hasStake(); }
    bool isSettled() const { return record().isSettled(); }
    Proof proof() const { return record().commitment.proof(); }

    enum class Connection { Up, Down, OutOfStep };
    Connection connection() const { return m_connection; }
    void setConnection(Connection connection);
    void renameSeat(int seat, const QString &name) { editRecord().seats.at(seat).name = name; }

    /// Lets the seats act.
    void start() { proceed(); }
    /// A move that is out of turn or breaks the rules is refused and changes nothing.
    bool play(int seat, const net::Move &move);
    void stopWaitingForProof();

    /// The seat of the person who has the screen, and who is the one to give up.
    virtual int seatAtScreen() const = 0;
    /// Not while it is unclear who is at the screen.
    virtual bool canGiveUp() const { return !isOver() && m_connection != Connection::OutOfStep; }
    void giveUp();

Q_SIGNALS:
    void changed();
    /// For the remote seat.
    void sent(const net::Move &move);

protected:
    Match(SeatKind rival, Timing timing);

    virtual Record &editRecord() = 0;
    /// `hasCrossed` marks a remote move that was on its way when seat 0 resigned.
    virtual bool apply(int seat, const net::Move &move, bool hasCrossed) = 0;
    /// Does whatever can be done without a person here.
    virtual void advance() = 0;
    virtual void resign(int seat) = 0;
    /// False unless the game ended by seat 0 resigning.
    virtual bool withdrawOwnResignation() = 0;
    /// When both resign at once, both programs must pick the same one to count.
    virtual bool rivalResignsFirst() const = 0;
    /// Without its salt.
    virtual net::Reveal ownSecret() const = 0;
    /// Takes the remote seat's secret if it agrees with every answer.
    virtual bool acceptSecret(const net::Reveal &reveal) = 0;

    /// Call after every change.
    void proceed();
    /// Whether anyone can move just now.
    validation::Accepted checkRunning() const;
    Seat &seat(int index) { return *m_seats.at(index); }
    void seatComputer(ComputerSeat::Strategy strategy);
    const Timing &timing() const { return m_timing; }

private:
    bool take(int seat, const net::Move &move);
    void takeAfterTheEnd(const net::Move &move);

    std::array<std::unique_ptr<Seat>, 2> m_seats;
    Timing m_timing;
    Connection m_connection = Connection::Up;
    QTimer m_patience;
};

} // namespace play
