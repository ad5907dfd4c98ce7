#pragma once

#include "match/thinker.h"
#include "storage/statistics.h"
#include "validation/input.h"

#include <QJsonObject>
#include <QTimer>

namespace match {

enum class SeatKind { Person, Computer, Remote };

/// A person here, the computer, or a person elsewhere. Seat 0 is always the player whose page it is.
struct Seat {
    SeatKind kind = SeatKind::Person;
    QString name;
    QString playerId;
};
using Seats = std::array<Seat, 2>;

/// What has been proved about the answers of a remote secret.
enum class Proof { NotNeeded, Awaited, Honest, False, Withheld };

/// Time as a match sees it, handed in so that tests can set it.
struct Timing {
    std::function<qint64()> nowMs = steadyMs;
    int computerPauseMs = 500; ///< Lets a person see their own move before the reply.
    int revealPatienceMs = 10'000;

    static qint64 steadyMs();
};

/// Nothing if the input was taken.
using Verdict = std::optional<validation::Refusal>;

/// One game in play between two seats: whose move it is, the computer's thinking, and the exchange with a remote seat.
class Match : public QObject {
    Q_OBJECT
public:
    const QString &id() const { return m_id; }
    const Seat &seat(int index) const { return m_seats.at(index); }
    void renameSeat(int index, const QString &name) { m_seats.at(index).name = name; }
    bool isRemote() const { return m_seats[1].kind == SeatKind::Remote; }
    Proof proof() const { return m_proof; }
    qint64 finishedAt() const { return m_finishedAt; }
    bool isConnected() const { return m_isConnected; }
    /// Over by the rules, or ended by a false answer.
    bool isOver() const { return m_proof == Proof::False || isDecided(); }
    bool isUnderWay() const { return hasBegun() && !isOver(); }
    /// Over, with nothing more to wait for.
    bool isSettled() const { return isOver() && m_proof != Proof::Awaited; }
    /// What a person here should have recorded. A loss to answers that were not proved counts for nothing.
    std::optional<storage::GameResult> resultFor(int seat) const;
    QJsonObject record() const;

    /// Lets the seats act. Until then, a match is only a record to look at.
    void start();
    void setConnected(bool isConnected);
    /// A message from the remote seat. One that is malformed or out of turn is refused and changes nothing.
    bool receive(const QJsonObject &message);
    void stopWaitingForProof();

    virtual bool hasBegun() const = 0;
    virtual void giveUp() = 0;

Q_SIGNALS:
    void changed();
    void sent(const QJsonObject &message);

protected:
    Match(Seats seats, quint64 seed, Timing timing);

    virtual bool isDecided() const = 0;
    virtual std::optional<storage::GameResult> outcomeFor(int seat) const = 0;
    virtual QJsonObject gameRecord() const = 0;
    /// Does whatever can be done without a person here.
    virtual void advance() = 0;
    virtual bool receiveMove(const QString &type, const QJsonObject &message) = 0;
    /// What seat 0 committed to, and takes what the remote seat reveals if it agrees with every answer.
    virtual QJsonObject ownSecret() const = 0;
    virtual bool acceptSecret(const QJsonObject &reveal) = 0;

    bool restoreCommon(const QJsonObject &record);
    /// Call after every change.
    void proceed();
    /// Why no move can be made by anyone just now.
    Verdict whyStopped() const;
    /// The salted hash of seat 0's secret, which is revealed when the game is over.
    QString commit();
    bool acceptCommitment(const QJsonValue &hash);
    void reportFalseAnswer() { m_proof = Proof::False; }
    quint64 seed() const { return m_seed; }
    const Timing &timing() const { return m_timing; }

    /// Thinks in the background after the given pause, then plays the answer and proceeds.
    template <typename Work, typename Play> void think(int pauseMs, const Work &work, const Play &play)
    {
        m_afterPause = [this, work, play] {
            m_thinker.start([work](const std::atomic_bool &) { return work(); },
                            [this, play](const auto &answer) {
                                play(answer);
                                proceed();
                            });
        };
        m_pause.start(pauseMs);
    }
    bool isThinking() const { return m_pause.isActive() || m_thinker.isBusy(); }
    void stopThinking();

private:
    bool receiveReveal(const QJsonObject &message);

    QString m_id;
    Seats m_seats;
    quint64 m_seed;
    Timing m_timing;
    qint64 m_finishedAt = 0;
    Proof m_proof = Proof::NotNeeded;
    QString m_salt;
    QString m_theirHash;
    bool m_hasRevealed = false;
    bool m_isConnected = true;
    Thinker m_thinker;
    QTimer m_pause;
    std::function<void()> m_afterPause;
    QTimer m_patience;
};

} // namespace match
