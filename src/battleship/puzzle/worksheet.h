#pragma once

#include "battleship/puzzle/solver.h"

#include <optional>

namespace battleship::puzzle {

enum class Mark { None, Ship, Water };

/// A puzzle with a player's marks on it, which can be undone.
class Worksheet {
public:
    enum class Tally { Open, Met, Broken };

    explicit Worksheet(Puzzle puzzle);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Clues &clues() const { return m_puzzle.clues; }
    const Marks &marks() const { return m_history[m_now]; }
    const std::vector<Marks> &history() const { return m_history; }
    std::size_t now() const { return m_now; }
    Mark markAt(Cell cell) const;
    bool isSolved() const { return marks().ship == m_puzzle.solution(); }

    // These three go by the clues alone, so they give nothing away.
    Tally tallyOf(int line) const;
    Fleet finished() const;
    /// Ship cells that touch another ship, or make a ship too many, or marks that cut off a given piece.
    Bits clashes() const;
    /// Marks that differ from the solution.
    Bits mistakes() const;

    /// Given cells stay as they are. `extendsLast` makes it part of the same move, as in a drag.
    void mark(Bits cells, Mark mark, bool extendsLast = false);
    void apply(const Marks &found);
    void fillWithWater(int line);
    /// The marks from before a supposition, while there is one. Undo goes back no further.
    const std::optional<Marks> &firm() const { return m_firm; }
    /// The cells that have been marked on that supposition.
    Bits pencilled() const;
    void suppose() { m_firm = marks(); }
    void keep() { m_firm.reset(); }
    void rubOut();

    bool canUndo() const { return m_now > 0 && !isSolved() && marks() != m_firm; }
    bool canRedo() const { return m_now + 1 < m_history.size() && !isSolved(); }
    void undo() { m_now -= canUndo() ? 1 : 0; }
    void redo() { m_now += canRedo() ? 1 : 0; }
    /// False, with nothing changed, unless every state fits this puzzle.
    bool restore(const std::vector<Marks> &history, std::size_t now, const std::optional<Marks> &firm = {});

private:
    void push(Marks next, bool extendsLast);

    Puzzle m_puzzle;
    std::vector<Marks> m_history;
    std::size_t m_now = 0;
    std::optional<Marks> m_firm;
};

} // namespace battleship::puzzle
