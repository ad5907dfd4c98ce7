#pragma once

#include "battleship/puzzle/bits.h"
#include "core/names.h"

/// Battleship solitaire: find a fleet that lies apart from the counts of each row and column and a few given cells.
namespace battleship::puzzle {

/// The hardest kind of deduction that a puzzle needs.
enum class Grade { Easy, Medium, Hard };

constexpr const char *nameOf(Grade value)
{
    switch (value) {
    case Grade::Easy: return "easy";
    case Grade::Medium: return "medium";
    case Grade::Hard: return "hard";
    }
    return nullptr;
}

// With a deduced type, MinGW defines it twice.
inline constexpr std::array<int, 3> sizes{6, 8, 10};

/// What a cell holds, as the character that stands for it.
enum class Piece : char { Water = '~', Single = 'o', Left = '<', Right = '>', Top = '^', Bottom = 'v', Middle = '#' };

/// Where the ship of an end piece goes on; nowhere for any other piece.
constexpr Bits nextTo(Bits cell, Piece piece)
{
    return piece == Piece::Left     ? cell << across
           : piece == Piece::Right  ? cell >> across
           : piece == Piece::Top    ? cell << down
           : piece == Piece::Bottom ? cell >> down
                                    : 0;
}

/// What has been found, or what a player has marked.
struct Marks {
    Bits ship = 0;
    Bits water = 0;

    bool operator==(const Marks &) const = default;
};

/// A row, or after the rows a column.
struct Line {
    Bits cells = 0;
    int count = 0;
};

/// All that the solver and the player are told.
struct Clues {
    int size = 0;
    std::vector<int> lengths;
    std::vector<Line> lines;
    std::vector<std::pair<Cell, Piece>> givens;

    Bits board() const { return boardOf(size); }
    Marks givenMarks() const;
};

struct Puzzle {
    Clues clues;
    Fleet fleet;

    /// The fleet must be legal.
    Puzzle(int size, Fleet fleet, Bits given);

    Bits solution() const;
    Piece pieceAt(Cell cell) const;
    void give(Cell cell) { clues.givens.emplace_back(cell, pieceAt(cell)); }
    /// As the tool prints it.
    std::string text() const;
};

/// Longest first, for one of the sizes.
std::vector<int> lengthsFor(int size);
/// The first cells of the ships of this length that the marks show whole, with water or the edge at both ends.
Bits finishedStarts(const Marks &marks, Bits board, int length, int step);
Fleet finishedShips(const Marks &marks, int size);

} // namespace battleship::puzzle
