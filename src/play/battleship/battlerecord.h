#pragma once

#include "battleship/voyage.h"
#include "play/record.h"

namespace play {

enum class Opponent { Computer, HandOver, BothHidden, Remote, PlacedThenHidden };

/// What each kind of opponent means for the screen.
struct OpponentRules {
    const char *name = nullptr;
    SeatKind rival = SeatKind::Person;
    bool placesInSecret = false; ///< Each arranges a fleet behind a curtain.
    bool handsOver = false;      ///< The curtain also falls between turns.

    constexpr bool hidesBoth() const { return rival == SeatKind::Person && !handsOver; }
};

constexpr OpponentRules rulesOf(Opponent opponent)
{
    switch (opponent) {
    case Opponent::Computer: return {.name = "computer", .rival = SeatKind::Computer};
    case Opponent::HandOver: return {.name = "hand-over", .placesInSecret = true, .handsOver = true};
    case Opponent::BothHidden: return {.name = "both-hidden"};
    case Opponent::Remote: return {.name = "remote", .rival = SeatKind::Remote};
    case Opponent::PlacedThenHidden: return {.name = "placed-then-hidden", .placesInSecret = true};
    }
    return {};
}

constexpr const char *nameOf(Opponent opponent)
{
    return rulesOf(opponent).name;
}

/// What a player chooses for a game of Battleship.
struct BattleshipSetup {
    battleship::Rules rules;
    Opponent opponent = Opponent::Computer;
    battleship::Level level = battleship::Level::Mate;
    QString secondPlayerId = {};
    int stage = 0;                      ///< Of the voyage, whose games count in no statistics.
    std::vector<int> rivalLengths = {}; ///< Only a stage has lopsided fleets.

    static BattleshipSetup ofStage(int stage);

    QJsonObject toJson() const;
    /// The rules are within the limits, but may be too crowded to place.
    static std::optional<BattleshipSetup> from(const QJsonValue &json);
};

struct BattleRecord : Record {
    /// Each use of a game's seed has its own stream, so the computer's aim says nothing of any fleet.
    enum Stream : quint8 { AimStream, ComputerFleetStream, PersonFleetStream };

    BattleshipSetup setup;
    battleship::Game game;
    std::array<battleship::Fleet, 2> fleets; ///< Empty while unknown here.
    std::array<bool, 2> ready{};
    std::array<bool, 2> hinted{};
    std::vector<battleship::Cell> marked;     ///< For a salvo, or fired at and not yet answered.
    std::array<battleship::CellSet, 2> notes; ///< Each seat's pencil notes on the other's waters.
    bool isFired = false;
    quint64 shuffles = 0;

    BattleRecord() = default;
    /// A new game, with a random fleet for each person here. The setup's rules must allow one.
    BattleRecord(const BattleshipSetup &setup, const Occupants &seats, Series series, quint64 seed);
    /// Replays the moves through the rules; nothing if they break them.
    static std::optional<BattleRecord> from(const QJsonObject &json);

    void shuffleFleet(int seat);
    /// For a stage that was played to its end.
    std::optional<battleship::Passage> passage(const battleship::Coaching &coaching) const;
    /// The statistics that the game counts in.
    QString category() const;
    bool hasBegun() const override { return !game.volleys().empty(); }
    bool hasStake() const override;
    bool isDecided() const override { return game.winner().has_value(); }
    /// Nobody, in a game here that was given up with nothing at stake.
    std::optional<int> winner() const override;

private:
    std::optional<classroom::GameResult> outcomeFor(int seat) const override;
    QJsonObject gameToJson() const override;
    bool replay(const QJsonObject &json);
};

/// The fleets that a player chose on the grid and map of these rules, oldest first, from their finished games, newest
/// first.
std::vector<battleship::Fleet> fleetsChosenBy(const QString &playerId, const battleship::Rules &rules,
                                              const std::vector<SharedRecord> &games);

} // namespace play
