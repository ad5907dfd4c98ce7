#include "play/match.h"

#include "core/expect.h"

#include <QDateTime>

namespace play {

Match::Match(SeatKind rival, Timing timing)
    : m_seats{std::make_unique<Seat>(), std::make_unique<Seat>()}, m_timing(std::move(timing))
{
    if (rival == SeatKind::Remote)
        m_seats[1] = std::make_unique<RemoteSeat>([this](const net::Move &move) { Q_EMIT sent(move); });
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &Match::stopWaitingForProof);
}

void Match::seatComputer(ComputerSeat::Strategy strategy)
{
    core::expect(occupant(1).kind == SeatKind::Computer, "the seat is the computer's");
    m_seats[1] = std::make_unique<ComputerSeat>(std::move(strategy), [this](const net::Move &move) { play(1, move); });
}

bool Match::play(int seat, const net::Move &move)
{
    if (!take(seat, move))
        return false;
    proceed();
    return true;
}

bool Match::take(int seat, const net::Move &move)
{
    if (isOver()) {
        if (occupant(seat).kind == SeatKind::Remote)
            takeAfterTheEnd(move);
        return true;
    }
    if (!std::holds_alternative<net::Resign>(move))
        return apply(seat, move, false);
    resign(seat);
    this->seat(1 - seat).hear(move);
    return true;
}

/// The other side made these moves before it heard of a resignation here, so they count before it.
void Match::takeAfterTheEnd(const net::Move &move)
{
    if (const auto *reveal = std::get_if<net::Reveal>(&move)) {
        editRecord().commitment.checkReveal(*reveal, [&] { return acceptSecret(*reveal); });
        return;
    }
    const bool isResignation = std::holds_alternative<net::Resign>(move);
    const bool mayStillChange = proof() == Proof::Awaited || proof() == Proof::NotNeeded;
    if (!mayStillChange || (isResignation && !rivalResignsFirst()) || !withdrawOwnResignation())
        return;
    if (!isResignation)
        apply(1, move, true);
    if (!record().isDecided())
        resign(isResignation ? 1 : 0);
}

void Match::giveUp()
{
    if (!isOver())
        play(seatAtScreen(), net::Resign());
}

void Match::proceed()
{
    if (!isOver())
        advance();
    if (isOver()) {
        seat(1).cancel();
        if (record().finishedAt == 0)
            editRecord().finishedAt = QDateTime::currentMSecsSinceEpoch();
        if (const auto salt = editRecord().commitment.takeSalt()) {
            net::Reveal reveal = ownSecret();
            reveal.salt = *salt;
            seat(1).hear(reveal);
        }
    }
    // A reveal that a dropped connection holds up is not withheld.
    if (!isOver() || isSettled() || m_connection != Connection::Up)
        m_patience.stop();
    else if (!m_patience.isActive())
        m_patience.start(m_timing.revealPatienceMs);
    Q_EMIT changed();
}

validation::Accepted Match::checkRunning() const
{
    using validation::Problem;
    if (isOver())
        return validation::Refusal{Problem::GameOver};
    if (m_connection != Connection::Up)
        return validation::Refusal{m_connection == Connection::Down ? Problem::Disconnected : Problem::OutOfStep};
    return {};
}

void Match::setConnection(Connection connection)
{
    if (std::exchange(m_connection, connection) != connection)
        proceed();
}

void Match::stopWaitingForProof()
{
    if (!isOver() || isSettled())
        return;
    editRecord().commitment.stopWaiting();
    proceed();
}

} // namespace play
