#include "battleship/puzzle/puzzle.h"

namespace battleship::puzzle {

Marks Clues::givenMarks() const
{
    Marks marks;
    for (const auto &[cell, piece] : givens)
        (piece == Piece::Water ? marks.water : marks.ship) |= bitOf(cell);
    return marks;
}

Puzzle::Puzzle(int size, Fleet fleet, Bits given) : clues{size, lengthsFor(size), {}, {}}, fleet(std::move(fleet))
{
    const Bits ships = solution();
    for (const int step : {across, down})
        for (int index = 0; index < size; ++index) {
            const Bits cells = runOf(bitOf(step == across ? Cell{0, index} : Cell{index, 0}), size, step);
            clues.lines.push_back({cells, countOf(cells & ships)});
        }
    for (Bits left = given & clues.board(); left != 0; left &= left - 1)
        give(cellOf(left));
}

Bits Puzzle::solution() const
{
    Bits ships = 0;
    for (const Ship &ship : fleet)
        ships |= bitsOf(ship);
    return ships;
}

Piece Puzzle::pieceAt(Cell cell) const
{
    const auto index = shipIndexAt(fleet, cell);
    if (!index)
        return Piece::Water;
    const Ship &ship = fleet[*index];
    if (ship.length == 1)
        return Piece::Single;
    if (cell == ship.start)
        return ship.vertical ? Piece::Top : Piece::Left;
    return cell != ship.end() ? Piece::Middle : ship.vertical ? Piece::Bottom : Piece::Right;
}

std::string Puzzle::text() const
{
    std::string text = "ships";
    for (const int length : clues.lengths)
        text += ' ' + std::to_string(length);
    for (const int first : {clues.size, 0}) {
        text += first == 0 ? "\nrows" : "\ncolumns";
        for (int index = 0; index < clues.size; ++index)
            text += ' ' + std::to_string(clues.lines[first + index].count);
    }
    std::vector rows(clues.size, std::string(clues.size, '.'));
    for (const auto &[cell, piece] : clues.givens)
        rows[cell.row][cell.column] = static_cast<char>(piece);
    for (const std::string &row : rows)
        text += '\n' + row;
    return text + '\n';
}

std::vector<int> lengthsFor(int size)
{
    if (size == 6)
        return {3, 2, 2, 1, 1, 1};
    return size == 8 ? std::vector{4, 3, 3, 2, 2, 1, 1, 1} : std::vector{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
}

Bits finishedStarts(const Marks &marks, Bits board, int length, int step)
{
    const Bits open = board & ~marks.water;
    Bits starts = marks.ship & ~(open << step) & ~(open >> (length * step));
    for (int offset = 1; offset < length; ++offset)
        starts &= marks.ship >> (offset * step);
    // A boat is counted once, as lying across.
    return length > 1 ? starts : step == across ? starts & ~beside(open, down) : 0;
}

Fleet finishedShips(const Marks &marks, int size)
{
    Fleet ships;
    for (int length = size; length > 0; --length)
        for (const int step : {across, down})
            for (Bits starts = finishedStarts(marks, boardOf(size), length, step); starts != 0; starts &= starts - 1)
                ships.push_back({cellOf(starts), length, step == down});
    return ships;
}

} // namespace battleship::puzzle
