#include "battleship/puzzle/worksheet.h"

#include <algorithm>

namespace battleship::puzzle {

Worksheet::Worksheet(Puzzle puzzle) : m_puzzle(std::move(puzzle)), m_history{m_puzzle.clues.givenMarks()}
{
}

Mark Worksheet::markAt(Cell cell) const
{
    return (marks().ship & bitOf(cell)) != 0    ? Mark::Ship
           : (marks().water & bitOf(cell)) != 0 ? Mark::Water
                                                : Mark::None;
}

Worksheet::Tally Worksheet::tallyOf(int line) const
{
    const auto &[cells, count] = clues().lines.at(line);
    const int ships = countOf(cells & marks().ship);
    return ships > count || countOf(cells & ~marks().water) < count ? Tally::Broken
           : ships == count                                         ? Tally::Met
                                                                    : Tally::Open;
}

Fleet Worksheet::finished() const
{
    if (isSolved())
        return m_puzzle.fleet;
    // A given end shows that its ship goes no further that way.
    Marks known = marks();
    for (const auto &[cell, piece] : clues().givens)
        if (piece != Piece::Water && piece != Piece::Middle)
            known.water |= haloOf(bitOf(cell)) & ~nextTo(bitOf(cell), piece) & ~known.ship & clues().board();
    Fleet ships = finishedShips(known, clues().size);
    std::erase_if(ships, [&](const Ship &ship) { return (haloOf(bitsOf(ship)) & marks().ship) != 0; });
    return ships;
}

Bits Worksheet::clashes() const
{
    const Bits ships = marks().ship;
    Bits clashing = ships & cornersOf(ships);
    const Fleet whole = finished();
    for (const Ship &ship : whole)
        if (std::ranges::count(whole, ship.length, &Ship::length) > std::ranges::count(clues().lengths, ship.length))
            clashing |= bitsOf(ship);
    for (const int step : {across, down}) {
        Bits starts = ships;
        for (int offset = 1; offset <= clues().lengths.front(); ++offset)
            starts &= ships >> (offset * step);
        clashing |= runOf(starts, clues().lengths.front() + 1, step);
    }
    for (const auto &[cell, piece] : clues().givens) {
        const Bits given = bitOf(cell);
        const Bits open = clues().board() & ~marks().water;
        const auto hasWay = [&](int step) { return (given & (open << step) & (open >> step)) != 0; };
        const Bits next = nextTo(given, piece);
        if (piece == Piece::Middle
                ? !hasWay(across) && !hasWay(down)
                : piece != Piece::Water && ((next & marks().water) | (haloOf(given) & ~next & ships)) != 0)
            clashing |= given;
    }
    return clashing;
}

Bits Worksheet::mistakes() const
{
    return (marks().ship & ~m_puzzle.solution()) | (marks().water & m_puzzle.solution());
}

void Worksheet::push(Marks next, bool extendsLast)
{
    constexpr std::size_t mostRemembered = 400;
    if (next == marks() || isSolved())
        return;
    m_history.resize(extendsLast && m_now > 0 ? m_now : m_now + 1);
    if (m_history.size() == mostRemembered)
        m_history.erase(m_history.begin() + 1);
    m_now = m_history.size();
    m_history.push_back(next);
}

void Worksheet::mark(Bits cells, Mark mark, bool extendsLast)
{
    const Marks given = clues().givenMarks();
    cells &= clues().board() & ~(given.ship | given.water);
    push({(marks().ship & ~cells) | (mark == Mark::Ship ? cells : 0),
          (marks().water & ~cells) | (mark == Mark::Water ? cells : 0)},
         extendsLast);
}

void Worksheet::apply(const Marks &found)
{
    push({marks().ship | found.ship, marks().water | found.water}, false);
}

void Worksheet::fillWithWater(int line)
{
    mark(clues().lines.at(line).cells & ~marks().ship, Mark::Water);
}

Bits Worksheet::pencilled() const
{
    const Marks before = isSolved() ? marks() : m_firm.value_or(marks());
    return (marks().ship & ~before.ship) | (marks().water & ~before.water);
}

void Worksheet::rubOut()
{
    // Out of the history too, or Undo would bring them back in ink.
    while (m_firm && canUndo())
        undo();
    m_history.resize(m_now + 1);
    push(m_firm.value_or(marks()), false);
    keep();
}

bool Worksheet::restore(const std::vector<Marks> &history, std::size_t now, const std::optional<Marks> &firm)
{
    const Marks given = clues().givenMarks();
    const auto fits = [&](const Marks &state) {
        return ((state.ship & state.water) | ((state.ship | state.water) & ~clues().board())
                | (given.ship & ~state.ship) | (given.water & ~state.water))
               == 0;
    };
    if (now >= history.size() || !std::ranges::all_of(history, fits) || !fits(firm.value_or(given)))
        return false;
    m_history = history;
    m_now = now;
    m_firm = firm;
    return true;
}

} // namespace battleship::puzzle
