#include "play/battleship/battleshipcontroller.h"

#include "battleship/placement.h"
#include "play/battleship/voyagecontroller.h"
#include "play/firstchoices.h"

namespace play {
BattleshipController::BattleshipController(Services &services)
    : MatchController(services, core::GameKind::Battleship),
      m_random(core::Random::forStep(services.seed, static_cast<quint64>(page())))
{
}

QString BattleshipController::card() const
{
    const bool isShared = rulesOf(m_choices.opponent).rival == SeatKind::Person;
    return match() != nullptr && match()->setup().stage > 0 ? "voyage" : isShared ? "friend" : "computer";
}

void BattleshipController::loadChoices(const QJsonObject &choices)
{
    m_choices = BattleshipSetup::from(choices).value_or(
        BattleshipSetup{firstRulesOf(player()), Opponent::Computer, firstRivalOf(player())});
}

void BattleshipController::newGame(const BattleshipSetup &setup)
{
    abandon();
    show();
    m_choices = setup;
    rememberChoices(setup.toJson());
    begin(setup, {});
}

void BattleshipController::openAgainstComputer()
{
    if (match() != nullptr && match()->isRemote())
        return;
    putAway();
    show();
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
    if (match()->game().winner() == 0 || match()->id() == m_passedId)
        return services().get<VoyageController>().show();
    abandon();
    sailTo(stage);
}

void BattleshipController::sailTo(int stage)
{
    goOn(stage,
         [this, stage] { begin(BattleshipSetup::ofStage(stage), {battleship::stageNumbered(stage).starter, {}}); });
}

void BattleshipController::openOrdinary()
{
    goOn(0, [this] { begin(m_choices, {}); });
}

void BattleshipController::goOn(int stage, const std::function<void()> &otherwise)
{
    putAway();
    show();
    resume([stage](const Record &saved) { return static_cast<const BattleRecord &>(saved).setup.stage == stage; },
           otherwise);
}

void BattleshipController::conclude(const Record &record, const std::function<void()> &done)
{
    const auto &battle = static_cast<const BattleRecord &>(record);
    if (!battle.passage({}))
        return done();
    m_judges.remove_if(std::not_fn(&BackgroundJob::isBusy));
    m_judges.emplace_back().start(
        [battle](const std::atomic_bool &) { return *battle.passage(battleship::coach(battle.game, 0)); },
        [this, done, playerId = player().id, id = battle.id,
         stage = battle.setup.stage](const battleship::Passage &passage) {
            m_passedId = passage.opensNext(battleship::stageNumbered(stage)) ? id : QString();
            services().feats.recordStage(playerId, stage, passage);
            done();
        });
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
    battle.seatComputer(store().promise([id = player().id, rules = battle.setup().rules](storage::Files &files) {
        return fleetsChosenBy(id, rules, finishedGames(files, id, core::GameKind::Battleship));
    }));
}

} // namespace play
