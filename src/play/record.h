#pragma once

#include "classroom/player.h"
#include "play/commitment.h"

#include <array>
#include <memory>

namespace play {

enum class SeatKind { Person, Computer, Remote };

constexpr const char *nameOf(SeatKind kind)
{
    switch (kind) {
    case SeatKind::Person: return "person";
    case SeatKind::Computer: return "computer";
    case SeatKind::Remote: return "remote";
    }
    return nullptr;
}

/// Who sits in a seat. Seat 0 is always the player whose page it is.
struct Occupant {
    SeatKind kind = SeatKind::Person;
    QString name;
    QString playerId;
};
/// With a name after it, this stands in for the id of a second player of whom nothing is kept.
inline const QString guestPrefix = QStringLiteral("guest:");

using Occupants = std::array<Occupant, 2>;

/// Games played one after another against the same rival.
struct Series {
    int starter = 0; ///< Who moves first, or sets the word.
    std::array<int, 2> wins{};

    Series next() const { return {1 - starter, wins}; }
};

/// All that is written down of one game, as plain values: what is saved, resumed and reviewed.
struct Record {
    QString id = randomHex(16);
    quint64 seed = 0;
    qint64 finishedAt = 0;
    Occupants seats;
    Series seriesBefore;
    Commitment commitment;

    Record() = default;
    Record(const Record &) = default;
    Record &operator=(const Record &) = default;
    virtual ~Record() = default;

    bool isRemote() const { return seats[1].kind == SeatKind::Remote; }
    bool isShared() const { return seats[1].kind == SeatKind::Person; }
    /// Over by the rules, or ended by a false answer.
    bool isOver() const { return commitment.proof() == Proof::False || isDecided(); }
    bool isUnderWay() const { return hasBegun() && !isOver(); }
    /// Over, with nothing more to wait for.
    bool isSettled() const { return isOver() && commitment.proof() != Proof::Awaited; }
    /// With this game counted once it is won.
    Series series() const;
    /// What a person here should have recorded. A loss to answers that were not proved counts for nothing.
    std::optional<classroom::GameResult> resultFor(int seat) const;
    QJsonObject toJson() const;

    /// Those of a list that it may show.
    virtual QStringList words() const { return {}; }
    virtual bool hasBegun() const = 0;
    virtual bool isDecided() const = 0;
    /// Whether giving it up would count against the player.
    virtual bool hasStake() const { return hasBegun(); }
    /// The seat that won, if one did.
    virtual std::optional<int> winner() const = 0;

protected:
    virtual std::optional<classroom::GameResult> outcomeFor(int seat) const = 0;
    virtual QJsonObject gameToJson() const = 0;
    bool readCommonFields(const QJsonObject &json);
};

using SharedRecord = std::shared_ptr<const Record>;

} // namespace play
