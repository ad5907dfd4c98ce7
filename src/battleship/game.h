#pragma once

#include "battleship/observation.h"

namespace battleship {

/// The shots of one turn.
struct Volley {
    int side = 0;
    std::vector<Shot> shots;
};

/// A game between sides 0 and 1, as both may see it. The fleets are kept elsewhere: each defender answers for its own.
class Game {
public:
    /// Side 1 has the rules' fleet too, unless it is given another.
    explicit Game(const Rules &rules = {}, int starter = 0, const std::vector<int> &rivalLengths = {});

    /// With that side's fleet.
    const Rules &rules(int owner = 0) const { return m_seen.at(1 - owner).rules(); }
    int starter() const { return m_starter; }
    int turn() const { return m_turn; }
    std::optional<int> winner() const { return m_winner; }
    bool wasResigned() const { return m_resigned; }
    const std::vector<Volley> &volleys() const { return m_volleys; }
    /// What this side knows of the other's waters.
    const Observation &seenBy(int side) const { return m_seen.at(side); }
    int shotsThisTurn() const;

    /// Whether the side to move may fire at exactly these cells.
    bool allows(const std::vector<Cell> &targets) const;
    /// The truthful reports for allowed targets. They stop at the shot that ends the game.
    std::vector<Shot> answer(const Fleet &defender, const std::vector<Cell> &targets) const;
    /// Plays a turn. Reports that break the rules are refused and change nothing.
    bool play(const std::vector<Shot> &shots);
    void resign(int side);
    /// For a move that was made before the resignation arrived.
    void withdrawResignation();
    /// Whether this is a legal fleet that gives every answer which its owner gave.
    bool agreesWith(int owner, const Fleet &fleet) const;

private:
    std::array<Observation, 2> m_seen;
    std::vector<Volley> m_volleys;
    int m_starter;
    int m_turn;
    std::optional<int> m_winner;
    bool m_resigned = false;
};

} // namespace battleship
