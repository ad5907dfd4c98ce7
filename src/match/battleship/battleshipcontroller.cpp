#include "match/battleship/battleshipcontroller.h"

#include "battleship/placement.h"

namespace match {
namespace {

/// The fleets that a player chose on this size of grid, oldest first.
std::vector<battleship::Fleet> pastFleets(storage::Files &files, const QString &playerId, int size)
{
    std::vector<battleship::Fleet> fleets;
    for (const QJsonObject &json : files.games.finished(playerId, nameOf(core::GameKind::Battleship)))
        if (const auto past = BattleRecord::from(json);
            past && past->setup.opponent != Opponent::BothHidden && past->setup.rules.size == size)
            fleets.insert(fleets.begin(), past->fleets.at(past->seats[0].playerId == playerId ? 0 : 1));
    return fleets;
}

} // namespace

BattleshipController::BattleshipController(storage::Store &store, storage::PlayerDirectory &players, quint64 seed,
                                           Timing timing)
    : MatchController(store, players, core::GameKind::Battleship, std::move(timing)),
      m_random(core::Random::forStep(seed, static_cast<quint64>(kind())))
{
}

void BattleshipController::loadChoices(const QJsonObject &choices)
{
    m_choices = BattleshipSetup::from(choices).value_or(BattleshipSetup());
}

void BattleshipController::newGame(const BattleshipSetup &setup)
{
    abandon();
    setPastime(Pastime::None);
    m_choices = setup;
    rememberChoices(setup.toJson());
    begin({});
}

void BattleshipController::openAgainstComputer()
{
    if (match() != nullptr && match()->isRemote())
        return;
    putAway();
    setPastime(Pastime::None);
    resume(
        [](const Record &saved) {
            return static_cast<const BattleRecord &>(saved).setup.opponent == Opponent::Computer;
        },
        [this] {
            m_choices.opponent = Opponent::Computer;
            begin({});
        });
}

void BattleshipController::playAgain()
{
    begin(abandon().next());
}

void BattleshipController::begin(Series series)
{
    request(
        [choices = m_choices, player = player(), series, seed = m_random.next()](storage::Files &files) {
            BattleshipSetup setup = choices;
            const bool isShared = rulesOf(setup.opponent).rival == SeatKind::Person;
            const Occupants seats = seatsFor(files, player, isShared ? setup.secondPlayerId : QString());
            if (!battleship::provenFleet(setup.rules))
                setup.rules = {};
            if (seats[1].kind == SeatKind::Person)
                return BattleRecord(setup, seats, series, seed);
            setup.opponent = Opponent::Computer;
            return BattleRecord(setup, seats, {0, series.wins}, seed);
        },
        [this](const BattleRecord &record) { adopt(record); });
}

void BattleshipController::prepare(Match &match, bool)
{
    auto &battle = static_cast<BattleshipMatch &>(match);
    if (battle.setup().opponent != Opponent::Computer)
        return;
    if (battle.setup().level != battleship::Level::Admiral) {
        battle.seatComputer(std::async(std::launch::deferred, [] { return std::vector<battleship::Fleet>(); }));
        return;
    }
    battle.seatComputer(store().promise([id = player().id, size = battle.setup().rules.size](storage::Files &files) {
        return pastFleets(files, id, size);
    }));
}

} // namespace match
