#pragma once

#include "core/random.h"
#include "match/match.h"
#include "storage/store.h"

namespace match {

/// One page's current match for the current player. It saves the match after every change, brings it back, and
/// records its result exactly once.
class Table : public QObject {
    Q_OBJECT
public:
    ~Table() override;

    storage::GameKind kind() const { return m_kind; }
    storage::Store &store() const { return m_store; }
    /// With every result of this table counted, even one that is still on its way to the disk.
    const storage::Player &player() const { return m_player; }
    /// Null until open() is called.
    Match *current() const { return m_match.get(); }

    /// Puts the match away, saved, unless the player is the same one under a new name or with new totals.
    void setPlayer(const storage::Player &player);
    /// Makes sure that there is a match: the player's saved one, else a new one.
    void open();
    /// Starts a match with the last choices, leaving the current one.
    virtual void playAgain() = 0;
    virtual std::unique_ptr<Match> restore(const QJsonObject &record) = 0;

    /// Whether a host's setup can be played; and a match from one that can.
    virtual bool isValidOffer(const QJsonObject &setup) const = 0;
    virtual std::unique_ptr<Match> remoteMatch(const QJsonObject &setup, const QString &rival, int starter) = 0;
    /// Called on the host once a remote match is in place.
    virtual void hostBegins() {}
    /// Shows a network match, which its session saves. The local match waits on the shelf until putAway().
    void adoptRemote(std::unique_ptr<Match> match);
    void putAway();

Q_SIGNALS:
    void replaced();
    void changed();
    /// A result has been queued for the disk.
    void recorded();

protected:
    Table(storage::Store &store, storage::GameKind kind, quint64 seed, Timing timing);

    /// Replaces the current match, whose save is thrown away.
    void adopt(std::unique_ptr<Match> match);
    /// Takes up the best saved match that is wanted.
    bool resume(const std::function<bool(const Match &)> &isWanted);
    /// Seat 0 is the player; seat 1 is the player with that id, else the computer.
    Seats seatsWith(const QString &secondPlayerId);
    Seats seatsWithRemote(const QString &rival) const;
    QString kindName() const;
    void rememberChoices(const QJsonObject &choices);
    core::Random &random() { return m_random; }
    const Timing &timing() const { return m_timing; }

    /// Called when another player takes the table.
    virtual void loadChoices(const QJsonObject &choices) = 0;
    /// Gives a match what it needs to be played and is not in its record.
    virtual void prepare(Match &match) = 0;
    /// Called with a settled match before its save is thrown away. It may be repeated after a crash.
    virtual void conclude(const Match &) {}
    /// Whether a saved match must be dropped without a result.
    virtual bool isVoid(const Match &) { return false; }

private:
    void place(std::unique_ptr<Match> match);
    void persist(const Match &match);
    void refreshNames(Match &match);
    storage::SaveKey keyOf(const Match &match) const;

    storage::Store &m_store;
    storage::GameKind m_kind;
    core::Random m_random;
    Timing m_timing;
    storage::Player m_player;
    std::unique_ptr<Match> m_match;
    std::optional<Proof> m_concludedWith;
};

} // namespace match
