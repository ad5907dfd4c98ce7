#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace battleship {

constexpr int maxBoardSize = 15;
constexpr int rowStride = 16;
constexpr int cellSlots = 256;

struct Cell {
    int column = 0;
    int row = 0;

    int index() const { return row * rowStride + column; }
    static Cell at(int index) { return {index % rowStride, index / rowStride}; }
    bool isOn(int size) const { return column >= 0 && row >= 0 && column < size && row < size; }
    /// As in "B7".
    std::string name() const { return static_cast<char>('A' + column) + std::to_string(row + 1); }
    bool operator==(const Cell &) const = default;
};

/// A number for each cell, by Cell::index().
using CellMap = std::array<double, cellSlots>;

/// A set of cells of the largest board, as bits.
class CellSet {
public:
    static CellSet board(int size)
    {
        CellSet all;
        for (int row = 0; row < size; ++row)
            for (int column = 0; column < size; ++column)
                all.insert({column, row});
        return all;
    }

    void insert(Cell cell) { m_words[cell.index() / 64] |= bitOf(cell); }
    void erase(Cell cell) { m_words[cell.index() / 64] &= ~bitOf(cell); }
    bool contains(Cell cell) const
    {
        return cell.isOn(maxBoardSize) && (m_words[cell.index() / 64] & bitOf(cell)) != 0;
    }
    bool empty() const { return (m_words[0] | m_words[1] | m_words[2] | m_words[3]) == 0; }
    bool intersects(const CellSet &other) const { return !(*this & other).empty(); }
    bool includes(const CellSet &other) const { return (other - *this).empty(); }

    int count() const
    {
        int total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    }

    /// The first cell in reading order, of a set that has one.
    Cell first() const
    {
        int word = 0;
        while (word < 3 && m_words[word] == 0)
            ++word;
        return Cell::at(word * 64 + std::countr_zero(m_words[word]));
    }

    std::vector<Cell> cells() const
    {
        std::vector<Cell> all;
        all.reserve(count());
        for (int word = 0; word < 4; ++word)
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1)
                all.push_back(Cell::at(word * 64 + std::countr_zero(bits)));
        return all;
    }

    CellSet operator|(const CellSet &other) const
    {
        return merged(other, [](auto a, auto b) { return a | b; });
    }
    CellSet operator&(const CellSet &other) const
    {
        return merged(other, [](auto a, auto b) { return a & b; });
    }
    CellSet operator-(const CellSet &other) const
    {
        return merged(other, [](auto a, auto b) { return a & ~b; });
    }
    /// The cells that come this many indices, fewer than 64 and more than none, before one of the set.
    CellSet before(int indices) const
    {
        const auto shift = static_cast<unsigned>(indices);
        CellSet result;
        for (std::size_t word = 0; word < 4; ++word)
            result.m_words[word] = m_words[word] >> shift | (word < 3 ? m_words[word + 1] << (64 - shift) : 0);
        return result;
    }

    /// Counting from 0 in reading order, of a set that has so many.
    Cell nth(int skipped) const
    {
        int word = 0;
        for (; skipped >= std::popcount(m_words[word]); ++word)
            skipped -= std::popcount(m_words[word]);
        std::uint64_t bits = m_words[word];
        for (; skipped > 0; --skipped)
            bits &= bits - 1;
        return Cell::at(word * 64 + std::countr_zero(bits));
    }

    CellSet &operator|=(const CellSet &other) { return *this = *this | other; }
    bool operator==(const CellSet &) const = default;

private:
    static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << (static_cast<unsigned>(cell.index()) % 64U); }

    template <typename Merge> CellSet merged(const CellSet &other, Merge merge) const
    {
        CellSet result;
        result.m_words = {merge(m_words[0], other.m_words[0]), merge(m_words[1], other.m_words[1]),
                          merge(m_words[2], other.m_words[2]), merge(m_words[3], other.m_words[3])};
        return result;
    }

    std::array<std::uint64_t, 4> m_words{};
};

} // namespace battleship
