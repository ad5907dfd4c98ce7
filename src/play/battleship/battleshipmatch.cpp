#include "play/battleship/battleshipmatch.h"

#include "battleship/ai/habits.h"
#include "core/count.h"
#include "validation/notation.h"

#include <algorithm>
#include <span>

namespace play {

using battleship::Cell;
using battleship::Fleet;
using battleship::Shot;
using validation::Accepted;
using validation::Problem;
using validation::Refusal;

BattleshipMatch::BattleshipMatch(BattleRecord record, Timing timing)
    : Match(record.seats[1].kind, std::move(timing)), m_record(std::move(record))
{
    if (rulesOf(setup().opponent).handsOver && hasBegun())
        m_viewer = game().volleys().back().side;
}

void BattleshipMatch::seatComputer(const std::shared_future<std::vector<Fleet>> &pastFleets)
{
    const auto habits = std::async(std::launch::deferred, [rules = setup().rules, pastFleets] {
                            return battleship::learnHabits(rules, pastFleets.get());
                        }).share();
    Match::seatComputer(
        [habits, level = setup().level,
         seed = core::Random::forStep(m_record.seed, BattleRecord::AimStream).next()](const View &view) {
            const auto &[seen, shots] = std::get<BattleView>(view);
            return net::Fire{battleship::chooseTargets(level, seen, shots, seed, habits.get())};
        });
}

std::optional<Fleet> BattleshipMatch::visibleFleet(int seat) const
{
    const bool isOwn = seat == m_viewer && !isSideBySide() && !awaitedAtScreen();
    const Fleet &fleet = m_record.fleets.at(seat);
    return (isOver() || isOwn) && !fleet.empty() ? std::optional(fleet) : std::nullopt;
}

std::optional<int> BattleshipMatch::awaitedAtScreen() const
{
    if (!rulesOf(setup().opponent).placesInSecret || isSideBySide() || isOver())
        return std::nullopt;
    const int next = !m_record.ready[0] ? 0 : !m_record.ready[1] ? 1 : game().turn();
    return m_isCovered || next != m_viewer ? std::optional(next) : std::nullopt;
}

bool BattleshipMatch::needsReady() const
{
    return !isOver() && !awaitedAtScreen() && !m_record.ready.at(m_viewer);
}

bool BattleshipMatch::canArrange() const
{
    return setup().opponent == Opponent::Computer ? !hasBegun() && !m_record.isFired && !isOver() : needsReady();
}

std::optional<battleship::FleetError> BattleshipMatch::moveShip(int index, const battleship::Ship &ship)
{
    if (!canArrange())
        return std::nullopt;
    Fleet moved = m_record.fleets.at(m_viewer);
    moved.at(index) = ship;
    if (const auto error = checkFleet(setup().rules, moved))
        return error;
    m_record.fleets.at(m_viewer) = moved;
    proceed();
    return std::nullopt;
}

void BattleshipMatch::shuffleFleet()
{
    if (!canArrange())
        return;
    m_record.shuffleFleet(m_viewer);
    proceed();
}

void BattleshipMatch::confirm()
{
    if (const auto awaited = awaitedAtScreen()) {
        m_viewer = *awaited;
        m_isCovered = false;
    } else if (needsReady()) {
        m_record.ready.at(m_viewer) = true;
        if (isRemote())
            seat(1).hear(net::Commit{m_record.commitment.commitTo(ownSecret().secret)});
        if (isSideBySide())
            m_viewer = 0;
    }
    proceed();
}

Accepted BattleshipMatch::checkMayFire() const
{
    if (Accepted running = checkRunning(); !running)
        return running;
    if (!areBothReady() || awaitedAtScreen() || m_record.isFired || occupant(game().turn()).kind != SeatKind::Person)
        return Refusal{Problem::NotYourTurn};
    return {};
}

Accepted BattleshipMatch::aim(Cell cell)
{
    if (Accepted mayFire = checkMayFire(); !mayFire) {
        if (isOver() || setup().opponent != Opponent::Computer)
            return mayFire;
        if (const auto target = validation::target(cell, game().seenBy(0)); !target)
            return target.error();
        m_aimedAhead.push_back(cell);
        seat(1).hurry();
        return {};
    }
    Accepted marked = mark(cell);
    if (marked)
        proceed();
    return marked;
}

Accepted BattleshipMatch::mark(Cell cell)
{
    if (const auto target = validation::target(cell, game().seenBy(game().turn())); !target)
        return target.error();
    if (!setup().rules.salvo) {
        applyFire(game().turn(), {{cell}});
    } else if (std::erase(m_record.marked, cell) == 0) {
        if (core::countOf(marked()) >= game().shotsThisTurn())
            return Refusal{Problem::SalvoFull, {}, game().shotsThisTurn()};
        m_record.marked.push_back(cell);
    }
    return {};
}

Accepted BattleshipMatch::fireMarked()
{
    if (Accepted mayFire = checkMayFire(); !mayFire)
        return mayFire;
    if (!play(game().turn(), net::Fire{marked()}))
        return Refusal{Problem::SalvoIncomplete, {}, game().shotsThisTurn() - core::countOf(marked())};
    return {};
}

void BattleshipMatch::noteHint()
{
    if (checkMayFire() && !std::exchange(m_record.hinted.at(game().turn()), true))
        proceed();
}

void BattleshipMatch::toggleNote(Cell cell)
{
    if (isOver() || awaitedAtScreen() || !game().seenBy(seatAtScreen()).open().contains(cell))
        return;
    battleship::CellSet &notes = m_record.notes.at(seatAtScreen());
    notes.contains(cell) ? notes.erase(cell) : notes.insert(cell);
    Q_EMIT changed();
}

bool BattleshipMatch::apply(int seat, const net::Move &move, bool hasCrossed)
{
    if (const auto *fire = std::get_if<net::Fire>(&move))
        return applyFire(seat, *fire);
    if (occupant(seat).kind != SeatKind::Remote)
        return false;
    if (const auto *answer = std::get_if<net::ShotsAnswered>(&move))
        return applyAnswer(answer->shots, hasCrossed);
    const auto *commit = std::get_if<net::Commit>(&move);
    if (commit == nullptr || !m_record.commitment.acceptHash(commit->hash))
        return false;
    m_record.ready[1] = true;
    return true;
}

bool BattleshipMatch::applyFire(int seat, const net::Fire &fire)
{
    if (!areBothReady() || m_record.isFired || game().turn() != seat || !game().allows(fire.cells))
        return false;
    m_record.marked = fire.cells;
    m_record.isFired = true;
    this->seat(1 - seat).hear(fire);
    return true;
}

bool BattleshipMatch::applyAnswer(const std::vector<Shot> &shots, bool hasCrossed)
{
    const bool wasAsked = m_record.isFired && shots.size() <= marked().size()
                          && std::ranges::equal(shots, std::span(marked()).first(shots.size()), {}, &Shot::cell);
    if (!areBothReady() || game().turn() != 0 || !(wasAsked || hasCrossed))
        return false;
    if (!m_record.game.play(shots))
        m_record.commitment.noteFalseAnswer();
    m_record.marked.clear();
    m_record.isFired = false;
    return true;
}

void BattleshipMatch::advance()
{
    if (occupant(1).kind == SeatKind::Computer && m_record.fleets[1].empty()) {
        placeComputerFleet();
        return;
    }
    answerMarked();
    for (; !m_aimedAhead.empty() && checkMayFire(); m_aimedAhead.pop_front())
        if (mark(m_aimedAhead.front()))
            answerMarked();
    if (!isOver() && areBothReady() && !m_record.isFired)
        seat(game().turn())
            .requestMove(BattleView{game().seenBy(game().turn()), game().shotsThisTurn()}, computerPauseMs());
}

int BattleshipMatch::computerPauseMs() const
{
    if (!m_aimedAhead.empty() || !hasBegun())
        return 0;
    // A salvo takes longer to watch, and a sinking has a moment of its own.
    const std::vector<Shot> &shots = game().volleys().back().shots;
    const bool hasSunk = std::ranges::count(shots, battleship::Outcome::Sunk, &Shot::outcome) > 0;
    return timing().computerPauseMs * (4 + std::min(core::countOf(shots), 8) + (hasSunk ? 4 : 0)) / 5;
}

void BattleshipMatch::placeComputerFleet()
{
    if (m_placing.isBusy())
        return;
    m_placing.start([level = setup().level, rules = game().rules(1),
                     seed = core::Random::forStep(m_record.seed, BattleRecord::ComputerFleetStream).next()](
                        const std::atomic_bool &) { return battleship::chooseFleet(level, rules, seed); },
                    [this](const std::optional<Fleet> &fleet) {
                        if (!fleet)
                            m_record.shuffleFleet(1);
                        m_record.fleets[1] = fleet.value_or(m_record.fleets[1]);
                        proceed();
                    });
}

void BattleshipMatch::answerMarked()
{
    const int shooter = game().turn();
    if (!m_record.isFired || occupant(1 - shooter).kind == SeatKind::Remote)
        return;
    const std::vector<Shot> shots = game().answer(m_record.fleets.at(1 - shooter), std::exchange(m_record.marked, {}));
    m_record.isFired = false;
    m_record.game.play(shots);
    seat(shooter).hear(net::ShotsAnswered{shots});
}

void BattleshipMatch::resign(int seat)
{
    m_record.game.resign(seat);
    m_record.marked.clear();
    m_record.isFired = false;
}

bool BattleshipMatch::withdrawOwnResignation()
{
    if (!game().wasResigned() || game().winner() != 1)
        return false;
    m_record.game.withdrawResignation();
    return true;
}

net::Reveal BattleshipMatch::ownSecret() const
{
    return {{}, validation::notationOf(m_record.fleets[0])};
}

bool BattleshipMatch::acceptSecret(const net::Reveal &reveal)
{
    const auto fleet = validation::fleetFrom(reveal.secret);
    if (!fleet || !game().agreesWith(1, *fleet))
        return false;
    m_record.fleets[1] = *fleet;
    return true;
}

} // namespace play
