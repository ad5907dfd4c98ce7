#include "battleship/game.h"

#include "core/count.h"
#include "core/expect.h"

#include <algorithm>

namespace battleship {

Game::Game(const Rules &rules, int starter, const std::vector<int> &rivalLengths)
    : m_seen{Observation(rules), Observation(rules)}, m_starter(starter), m_turn(starter)
{
    if (!rivalLengths.empty())
        m_seen[0] = Observation(rules.withFleet(rivalLengths));
}

int Game::shotsThisTurn() const
{
    const int allowed = rules().salvo ? core::countOf(m_seen[1 - m_turn].lengthsAfloat()) : 1;
    return std::min(allowed, m_seen[m_turn].open().count());
}

bool Game::allows(const std::vector<Cell> &targets) const
{
    CellSet left = m_seen[m_turn].unshot();
    for (const Cell cell : targets) {
        if (!left.contains(cell))
            return false;
        left.erase(cell);
    }
    return !m_winner && core::countOf(targets) == shotsThisTurn();
}

std::vector<Shot> Game::answer(const Fleet &defender, const std::vector<Cell> &targets) const
{
    core::expect(allows(targets), "the targets are allowed");
    Observation seen = m_seen[m_turn];
    std::vector<Shot> shots;
    for (const Cell cell : targets) {
        if (seen.lengthsAfloat().empty())
            break;
        shots.push_back(answerShot(defender, seen, cell));
        seen.record(shots.back());
    }
    return shots;
}

bool Game::play(const std::vector<Shot> &shots)
{
    const int fired = core::countOf(shots);
    if (m_winner || fired == 0 || fired > shotsThisTurn())
        return false;
    Observation seen = m_seen[m_turn];
    for (const Shot &shot : shots) {
        if (!seen.accepts(shot))
            return false;
        seen.record(shot);
    }
    const bool won = seen.lengthsAfloat().empty();
    if (!won && fired < shotsThisTurn())
        return false;
    const bool struck = seen.hitCount() > m_seen[m_turn].hitCount();
    m_seen[m_turn] = std::move(seen);
    m_volleys.push_back({m_turn, shots});
    if (won)
        m_winner = m_turn;
    else if (!(struck && rules().shootAgain))
        m_turn = 1 - m_turn;
    return true;
}

void Game::resign(int side)
{
    if (m_winner)
        return;
    m_winner = 1 - side;
    m_resigned = true;
}

void Game::withdrawResignation()
{
    core::expect(m_resigned, "the game was resigned");
    m_winner.reset();
    m_resigned = false;
}

bool Game::agreesWith(int owner, const Fleet &fleet) const
{
    if (checkFleet(rules(owner), fleet))
        return false;
    Observation seen(rules(owner));
    for (const Shot &shot : m_seen[1 - owner].shots()) {
        if (answerShot(fleet, seen, shot.cell) != shot)
            return false;
        seen.record(shot);
    }
    return true;
}

} // namespace battleship
