#include "match/battleshipmatch.h"

#include "battleship/ai/habits.h"
#include "core/count.h"
#include "match/json.h"

#include <algorithm>
#include <span>

namespace match {

using namespace battleship;
using validation::Problem;
using validation::Refusal;

namespace {

/// Each use of a game's seed has its own stream, so the computer's aim says nothing of any fleet.
enum Stream : quint8 { AimStream, ComputerFleetStream, PersonFleetStream };

} // namespace

BattleshipMatch::BattleshipMatch(const BattleshipSetup &setup, Seats seats, int starter, quint64 seed, Timing timing)
    : Match(std::move(seats), seed, std::move(timing)), m_setup(setup), m_game(setup.rules, starter)
{
    m_ready.fill(setup.opponent == Opponent::Computer || setup.opponent == Opponent::BothHidden);
    for (int side = 0; side < 2; ++side) {
        core::Random random = core::Random::forStep(seed, PersonFleetStream + m_shuffles++);
        if (seat(side).kind == SeatKind::Person)
            m_fleets.at(side) = randomFleet(setup.rules, random).value_or(Fleet());
    }
}

std::unique_ptr<BattleshipMatch> BattleshipMatch::restore(const QJsonObject &record, Timing timing)
{
    const auto setup = BattleshipSetup::from(record["setup"]);
    if (!setup)
        return nullptr;
    auto match =
        std::make_unique<BattleshipMatch>(*setup, Seats(), record["starter"] == 1 ? 1 : 0, 0, std::move(timing));
    return match->restoreCommon(record) && match->replay(record) ? std::move(match) : nullptr;
}

bool BattleshipMatch::replay(const QJsonObject &record)
{
    const auto volleys = listFrom<std::vector<Shot>>(record["volleys"], shotsFrom);
    const auto marked = cellsFrom(record["marked"]);
    if (!volleys || !marked || !std::ranges::all_of(*volleys, [&](const auto &shots) { return m_game.play(shots); }))
        return false;
    if (record["resigned"].isDouble())
        m_game.resign(record["resigned"] == 1 ? 1 : 0);
    for (int side = 0; side < 2; ++side) {
        m_fleets.at(side) = fleetFrom(record["fleets"][side].toString()).value_or(Fleet());
        m_ready.at(side) = record["ready"][side].toBool();
        m_hinted.at(side) = record["hinted"][side].toBool();
        const bool mayBeUnknown =
            seat(side).kind == SeatKind::Remote || (seat(side).kind == SeatKind::Computer && !hasBegun());
        if (m_fleets.at(side).empty() ? !mayBeUnknown : !m_game.agreesWith(side, m_fleets.at(side)))
            return false;
    }
    m_marked = *marked;
    m_isFired = record["fired"].toBool();
    m_shuffles = record["shuffles"].toInteger();
    // Whoever opens the program again may not be the one who closed it.
    m_isCovered = m_setup.opponent == Opponent::HandOver;
    const auto isOpen = [&](Cell cell) { return m_game.seenBy(m_game.turn()).unshot().contains(cell); };
    const bool isShared = m_setup.opponent == Opponent::HandOver || m_setup.opponent == Opponent::BothHidden;
    return isRemote() == (m_setup.opponent == Opponent::Remote) && isShared == (seat(1).kind == SeatKind::Person)
           && (m_isFired ? m_game.allows(m_marked) : std::ranges::all_of(m_marked, isOpen));
}

QJsonObject BattleshipMatch::gameRecord() const
{
    return {{"setup", m_setup.toJson()},
            {"starter", m_game.starter()},
            {"fleets", QJsonArray{notationOf(m_fleets[0]), notationOf(m_fleets[1])}},
            {"volleys", arrayOf(m_game.volleys(), [](const Volley &volley) { return shotsToJson(volley.shots); })},
            {"resigned", m_game.wasResigned() ? QJsonValue(1 - m_game.winner().value_or(0)) : QJsonValue()},
            {"ready", arrayOf(m_ready, std::identity())},
            {"hinted", arrayOf(m_hinted, std::identity())},
            {"marked", cellsToJson(m_marked)},
            {"fired", m_isFired},
            {"shuffles", static_cast<qint64>(m_shuffles)}};
}

std::optional<storage::GameResult> BattleshipMatch::outcomeFor(int seat) const
{
    const char *opponent = m_setup.opponent == Opponent::Computer ? levelNames.of(m_setup.level)
                           : isRemote()                           ? "network"
                                                                  : "friend";
    const Observation &seen = m_game.seenBy(seat);
    storage::GameResult result;
    result.categories << QStringLiteral("battleship/%1/%2").arg(ruleSetNames.of(m_setup.rules.ruleSet()), opponent);
    result.won = m_game.winner() == seat;
    result.hinted = m_hinted.at(seat);
    result.shots = core::countOf(seen.shots());
    result.hits = seen.hitCount();
    result.sankFleet = seen.lengthsAfloat().empty();
    return result;
}

std::optional<Fleet> BattleshipMatch::visibleFleet(int seat) const
{
    const bool isOwn = seat == m_viewer && m_setup.opponent != Opponent::BothHidden && !awaitedAtScreen();
    return (isOver() || isOwn) && !m_fleets.at(seat).empty() ? std::optional(m_fleets.at(seat)) : std::nullopt;
}

std::optional<int> BattleshipMatch::awaitedAtScreen() const
{
    if (m_setup.opponent != Opponent::HandOver || isOver())
        return std::nullopt;
    const int next = !m_ready[0] ? 0 : !m_ready[1] ? 1 : m_game.turn();
    return m_isCovered || next != m_viewer ? std::optional(next) : std::nullopt;
}

bool BattleshipMatch::needsReady() const
{
    return !isOver() && !awaitedAtScreen() && !m_ready.at(m_viewer);
}

bool BattleshipMatch::canArrange() const
{
    return m_setup.opponent == Opponent::Computer ? !hasBegun() && !m_isFired && !isOver() : needsReady();
}

std::optional<FleetError> BattleshipMatch::moveShip(int index, const Ship &ship)
{
    if (!canArrange())
        return std::nullopt;
    Fleet moved = m_fleets.at(m_viewer);
    moved.at(index) = ship;
    if (const auto error = checkFleet(m_setup.rules, moved))
        return error;
    m_fleets.at(m_viewer) = moved;
    proceed();
    return std::nullopt;
}

void BattleshipMatch::shuffleFleet()
{
    if (!canArrange())
        return;
    core::Random random = core::Random::forStep(seed(), PersonFleetStream + m_shuffles++);
    m_fleets.at(m_viewer) = randomFleet(m_setup.rules, random).value_or(m_fleets.at(m_viewer));
    proceed();
}

void BattleshipMatch::confirm()
{
    if (const auto awaited = awaitedAtScreen()) {
        m_viewer = *awaited;
        m_isCovered = false;
    } else if (needsReady()) {
        m_ready.at(m_viewer) = true;
        if (isRemote())
            Q_EMIT sent({{"type", "commit"}, {"hash", commit()}});
    }
    proceed();
}

Verdict BattleshipMatch::whyNoShot() const
{
    if (auto stopped = whyStopped())
        return stopped;
    if (!areBothReady() || awaitedAtScreen() || m_isFired || seat(m_game.turn()).kind != SeatKind::Person)
        return Refusal{Problem::NotYourTurn};
    return std::nullopt;
}

Verdict BattleshipMatch::aim(Cell cell)
{
    if (auto refusal = whyNoShot())
        return refusal;
    if (const auto target = validation::target(cell, m_game.seenBy(m_game.turn())); !target)
        return target.error();
    if (std::erase(m_marked, cell) == 0) {
        if (core::countOf(m_marked) >= m_game.shotsThisTurn())
            return Refusal{Problem::SalvoFull, {}, m_game.shotsThisTurn()};
        m_marked.push_back(cell);
    }
    if (!m_setup.rules.salvo)
        return fireMarked();
    proceed();
    return std::nullopt;
}

Verdict BattleshipMatch::fireMarked()
{
    if (auto refusal = whyNoShot())
        return refusal;
    if (!m_game.allows(m_marked))
        return Refusal{Problem::SalvoIncomplete, {}, m_game.shotsThisTurn() - core::countOf(m_marked)};
    m_isFired = true;
    if (isRemote())
        Q_EMIT sent({{"type", "fire"}, {"cells", cellsToJson(m_marked)}});
    proceed();
    return std::nullopt;
}

void BattleshipMatch::noteHint()
{
    if (!whyNoShot() && !std::exchange(m_hinted.at(m_game.turn()), true))
        proceed();
}

void BattleshipMatch::giveUp()
{
    if (isOver())
        return;
    m_game.resign(seat(1).kind == SeatKind::Person ? m_game.turn() : 0);
    m_marked.clear();
    m_isFired = false;
    if (isRemote())
        Q_EMIT sent({{"type", "resign"}});
    proceed();
}

void BattleshipMatch::advance()
{
    if (isThinking())
        return;
    if (seat(1).kind == SeatKind::Computer && m_fleets[1].empty()) {
        think(
            0,
            [setup = m_setup, seed = core::Random::forStep(seed(), ComputerFleetStream).next()] {
                return chooseFleet(setup.level, setup.rules, seed).value_or(Fleet());
            },
            [this](const Fleet &fleet) { m_fleets[1] = fleet; });
        return;
    }
    if (m_isFired && seat(1 - m_game.turn()).kind != SeatKind::Remote)
        answerMarked();
    if (!isOver() && seat(m_game.turn()).kind == SeatKind::Computer)
        letComputerFire();
}

void BattleshipMatch::answerMarked()
{
    const std::vector<Shot> shots = m_game.answer(m_fleets.at(1 - m_game.turn()), std::exchange(m_marked, {}));
    m_isFired = false;
    m_game.play(shots);
    if (isRemote())
        Q_EMIT sent({{"type", "answer"}, {"shots", shotsToJson(shots)}});
}

void BattleshipMatch::letComputerFire()
{
    think(
        timing().computerPauseMs,
        [level = m_setup.level, seen = m_game.seenBy(1), count = m_game.shotsThisTurn(), known = m_habits,
         past = m_pastFleets, seed = core::Random::forStep(seed(), AimStream).next()] {
            const auto habits = known ? known : std::make_shared<const Habits>(learnHabits(seen.rules(), past));
            return std::pair(chooseTargets(level, seen, count, seed, *habits), habits);
        },
        [this](const auto &choice) {
            std::tie(m_marked, m_habits) = choice;
            m_isFired = true;
        });
}

bool BattleshipMatch::receiveMove(const QString &type, const QJsonObject &message)
{
    if (type == u"commit") {
        if (!acceptCommitment(message["hash"]))
            return false;
        m_ready[1] = true;
        return true;
    }
    if (type == u"resign") {
        m_game.resign(1);
        m_marked.clear();
        m_isFired = false;
        return true;
    }
    if (type == u"answer")
        return m_isFired && m_game.turn() == 0 && receiveAnswer(message["shots"]);
    const auto cells = cellsFrom(message["cells"]);
    if (type != u"fire" || !areBothReady() || m_game.turn() != 1 || !cells || !m_game.allows(*cells))
        return false;
    m_marked = *cells;
    m_isFired = true;
    return true;
}

bool BattleshipMatch::receiveAnswer(const QJsonValue &json)
{
    const auto shots = shotsFrom(json);
    if (!shots || shots->empty() || shots->size() > m_marked.size()
        || !std::ranges::equal(*shots, std::span(m_marked).first(shots->size()), {}, &Shot::cell))
        return false;
    if (!m_game.play(*shots))
        reportFalseAnswer();
    m_marked.clear();
    m_isFired = false;
    return true;
}

QJsonObject BattleshipMatch::ownSecret() const
{
    return {{"secret", notationOf(m_fleets[0])}};
}

bool BattleshipMatch::acceptSecret(const QJsonObject &reveal)
{
    const auto fleet = fleetFrom(reveal["secret"].toString());
    if (!fleet || !m_game.agreesWith(1, *fleet))
        return false;
    m_fleets[1] = *fleet;
    return true;
}

} // namespace match
