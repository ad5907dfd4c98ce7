#include "play/battleship/battleshipcontroller.h"

#include "battleship/placement.h"

namespace play {
BattleshipController::BattleshipController(storage::Store &store, storage::PlayerDirectory &players, Feats &feats,
                                           quint64 seed, Timing timing)
    : MatchController(store, players, core::GameKind::Battleship, std::move(timing)), m_feats(feats),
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
    begin(setup, {});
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
            begin(m_choices, {});
        });
}

void BattleshipController::playAgain()
{
    if (match() == nullptr || match()->setup().stage == 0)
        return begin(m_choices, abandon().next());
    const int stage = match()->setup().stage;
    if (const auto passage = match()->record().passage();
        passage && passage->opensNext(battleship::stageNumbered(stage)))
        return setPastime(Pastime::Voyage);
    abandon();
    sailTo(stage);
}

void BattleshipController::sailTo(int stage)
{
    if (match() == nullptr || match()->setup().stage != stage || !match()->isUnderWay()) {
        abandon();
        begin(BattleshipSetup::ofStage(stage), {battleship::stageNumbered(stage).starter, {}});
    }
    setPastime(Pastime::None);
}

void BattleshipController::conclude(const Record &record)
{
    const auto &battle = static_cast<const BattleRecord &>(record);
    if (const auto passage = battle.passage())
        m_feats.recordStage(battle.setup.stage, *passage);
}

void BattleshipController::begin(const BattleshipSetup &choices, Series series)
{
    request(
        [choices, player = player(), series, seed = m_random.next()](storage::Files &files) {
            BattleshipSetup setup = choices;
            const bool isShared = rulesOf(setup.opponent).rival == SeatKind::Person;
            const Occupants seats = seatsFor(files, player, isShared ? setup.secondPlayerId : QString());
            if (!battleship::provenFleet(setup.rules))
                setup.rules = {};
            if (seats[1].kind == SeatKind::Person)
                return BattleRecord(setup, seats, series, seed);
            setup.opponent = Opponent::Computer;
            return BattleRecord(setup, seats, {setup.stage > 0 ? series.starter : 0, series.wins}, seed);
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
        return fleetsChosenBy(id, size, finishedGames(files, id, core::GameKind::Battleship));
    }));
}

} // namespace play
