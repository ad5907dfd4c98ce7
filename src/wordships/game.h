#pragma once

#include "words/wordlist.h"
#include "wordships/chart.h"

#include <optional>

namespace wordships {

struct WordShip {
    words::Entry entry;
    bool needsCapital = true;
    battleship::Ship place = {};

    /// The one of its spellings that the ship carries.
    QString spelling() const;
    /// With every letter on show.
    Sighting inFull() const;
};

/// The words that one side has to take. Those that the computer hunts are the player's own fleet.
struct Waters {
    int size = 0;
    QString language;
    std::vector<WordShip> ships = {};

    bool isLegal() const;
};

/// A shot, or else a spelling of the ship that is being named.
struct Move {
    battleship::Cell cell = {};
    QString spelling = {};
};

enum class Refusal : quint8 { Over, NameTheShip, NothingToName, NoShipThere };

struct Event {
    enum Kind : quint8 { Missed, Found, Uncovered, Misspelt, Taken };

    Kind kind = Missed;
    int side = 0;
    battleship::Cell cell = {};
    int ship = -1; ///< In that side's waters.
    QString written = {};
    bool wasCopied = false; ///< Every letter was on show.
};

/// Each side hunts in waters of its own. A person who has lost still gets their other words to spell.
class Game {
public:
    Game(std::array<Waters, 2> waters, bool isAgainstComputer);

    const Waters &watersOf(int side) const { return m_waters.at(side); }
    const Chart &chartOf(int side) const { return m_charts.at(side); }
    /// The word of one of the ships that a side has found.
    const WordShip &wordOf(int side, int sighting) const
    {
        return watersOf(side).ships.at(m_order.at(side).at(sighting));
    }
    int turn() const { return m_turn; }
    std::optional<int> winner() const { return m_winner; }
    bool isOver() const { return m_winner && chartOf(m_turn).isDone(); }
    const std::vector<Move> &moves() const { return m_moves; }
    const std::vector<Event> &events() const { return m_events; }

    std::optional<Refusal> refusalOf(const Move &move) const;
    /// For a move that is not refused.
    const Event &play(const Move &move);

private:
    Event fire(battleship::Cell cell);
    Event spell(const QString &written);
    void sight(int ship, battleship::Cell cell);
    void uncover(int tile);

    std::array<Waters, 2> m_waters;
    bool m_isAgainstComputer;
    std::array<Chart, 2> m_charts;
    std::array<std::vector<int>, 2> m_order;
    int m_turn = 0;
    std::optional<int> m_winner;
    std::vector<Move> m_moves;
    std::vector<Event> m_events;
};

} // namespace wordships
