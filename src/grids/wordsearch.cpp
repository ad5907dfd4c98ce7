#include "grids/wordsearch.h"

#include "words/alphabet.h"

#include <QRect>
#include <QResource>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>

namespace grids {
namespace {

constexpr std::array<QPoint, 8> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}}};

/// Runs of letters to look out for.
struct Trie {
    std::map<char32_t, Trie> next;
    bool isEnd = false;

    void add(const std::u32string &letters)
    {
        Trie *node = this;
        for (const char32_t letter : letters)
            node = &node->next[letter];
        node->isEnd = true;
    }
};

const Trie &rudeWords()
{
    static const Trie all = [] {
        Trie trie;
        for (const char *path : {":/lists/rude.txt", ":/dictionary/data/blocked.txt"})
            for (const QString &line : QString::fromUtf8(QResource(path).uncompressedData()).split(u'\n'))
                for (const QString &word : line.section(u'#', 0, 0).remove(u'*').simplified().split(u' '))
                    if (word.size() > 2)
                        trie.add(word.toUpper().toStdU32String());
        return trie;
    }();
    return all;
}

/// An accent hides no rude word.
char32_t withoutAccent(char32_t letter)
{
    return letter < 0x80 || letter > 0x24f ? letter : (QChar::decomposition(letter) + QChar(letter)).front().unicode();
}

int timesIn(const std::u32string &longer, const std::u32string &word)
{
    const std::u32string backwards(word.rbegin(), word.rend());
    int times = 0;
    for (std::size_t at = 0; at + word.size() <= longer.size(); ++at)
        times += longer.compare(at, word.size(), word) == 0 || longer.compare(at, word.size(), backwards) == 0 ? 1 : 0;
    return times;
}

class Square {
public:
    Square(int size, core::Random &random)
        : m_size(size), m_random(random), m_cells(static_cast<std::size_t>(size) * size), m_owners(m_cells.size())
    {
    }

    const std::vector<PlacedWord> &words() const { return m_words; }
    char32_t at(QPoint cell) const { return m_cells[indexOf(cell)]; }

    bool place(const Stock::Word &word)
    {
        const int length = static_cast<int>(word.cells.size());
        // The directions take turns, or the slanting one would seldom find room.
        for (std::size_t attempt = 0; attempt < 300; ++attempt) {
            const QPoint step = directions.at((m_words.size() + attempt / 50) % 3);
            const QPoint start(static_cast<int>(m_random.below(m_size - step.x() * (length - 1))),
                               static_cast<int>(m_random.below(m_size - step.y() * (length - 1))));
            int fitting = 0;
            while (fitting < length
                   && (at(start + step * fitting) == 0 || at(start + step * fitting) == word.cells[fitting]))
                ++fitting;
            if (fitting < length)
                continue;
            for (int index = 0; index < length; ++index) {
                m_cells[indexOf(start + step * index)] = word.cells[index];
                m_owners[indexOf(start + step * index)] |= 1U << m_words.size();
            }
            m_words.push_back({*word.entry, start, step, length});
            return true;
        }
        return false;
    }

    /// False if the words themselves, side by side, spell something that they must not.
    bool fill(const std::u32string &letters, const Trie &listed)
    {
        for (int pass = 0; pass < 60; ++pass) {
            bool wasFull = true;
            for (char32_t &cell : m_cells)
                if (cell == 0) {
                    cell = m_random.pick(letters);
                    wasFull = false;
                }
            if (wasFull && pass > 0)
                return true;
            for (int index = 0; index < m_size * m_size; ++index)
                for (const QPoint step : directions)
                    if (const QPoint start(index % m_size, index / m_size);
                        !rubOut(listed, start, step) || !rubOut(rudeWords(), start, step))
                        return false;
        }
        return false;
    }

private:
    std::size_t indexOf(QPoint cell) const { return static_cast<std::size_t>(cell.y()) * m_size + cell.x(); }

    /// Takes a filler out of any such run from there that is not within one word. False if it has none.
    bool rubOut(const Trie &trie, QPoint cell, QPoint step)
    {
        const Trie *node = &trie;
        std::optional<std::size_t> filler;
        for (quint32 owners = ~0U; QRect(0, 0, m_size, m_size).contains(cell); cell += step) {
            const auto next = node->next.find(&trie == &rudeWords() ? withoutAccent(at(cell)) : at(cell));
            if (next == node->next.end())
                break;
            node = &next->second;
            owners &= m_owners[indexOf(cell)];
            filler = m_owners[indexOf(cell)] == 0 ? indexOf(cell) : filler;
            if (node->isEnd && owners == 0) {
                if (filler)
                    m_cells[*filler] = 0;
                return filler.has_value();
            }
        }
        return true;
    }

    int m_size;
    core::Random &m_random;
    std::vector<char32_t> m_cells;
    std::vector<quint32> m_owners; ///< A bit for each word that has the cell.
    std::vector<PlacedWord> m_words;
};

/// Those that need a place of their own, and those that can be read once, forwards, within one of these.
std::pair<std::vector<Stock::Word>, std::vector<Stock::Word>> sortOut(const std::vector<Stock::Word> &words)
{
    std::vector<Stock::Word> own;
    std::vector<Stock::Word> within;
    for (const Stock::Word &word : words) {
        int times = 0;
        bool isForwards = false;
        for (const Stock::Word &longer : own) {
            times += timesIn(longer.cells, word.cells);
            isForwards = isForwards || longer.cells.find(word.cells) != std::u32string::npos;
        }
        if (times == 0 || (times == 1 && isForwards))
            (times == 0 ? own : within).push_back(word);
    }
    return {own, within};
}

} // namespace

Grid wordSearch(const words::WordList &list, quint64 seed)
{
    constexpr int attemptsAtASize = 8;
    core::Random random(seed);
    Stock stock(list, random);
    const auto [own, within] = sortOut(stock.words());
    Grid grid;
    std::u32string letters;
    Trie listed;
    for (const auto &some : {own, within})
        for (const Stock::Word &word : some) {
            letters += word.cells;
            listed.add(word.cells);
        }
    const int smallest = own.empty()
                             ? 0
                             : std::max({8, static_cast<int>(own.front().cells.size()),
                                         static_cast<int>(std::sqrt(2.2 * static_cast<double>(letters.size())))});
    // The list's own letters make a word harder to spot, and the alphabet's keep a short list from repeating itself.
    for (const words::Letter key :
         own.empty() ? words::Letters() : words::Alphabet(list.language).keyboardFor(own.front().entry->word))
        if (key < 0x80 || key > 0x24f)
            letters += stock.cellsOf(words::toText({key}));
    for (int attempt = 0; !own.empty() && grid.rows.isEmpty() && attempt < 12 * attemptsAtASize; ++attempt) {
        const int size = smallest + attempt / attemptsAtASize;
        Square square(size, random);
        if (!std::ranges::all_of(own, std::bind_front(&Square::place, &square)) || !square.fill(letters, listed))
            continue;
        grid.words = square.words();
        for (const Stock::Word &word : within)
            for (std::size_t host = 0; host < own.size(); ++host)
                if (const std::size_t at = own[host].cells.find(word.cells); at != std::u32string::npos) {
                    const PlacedWord &longer = square.words()[host];
                    grid.words.push_back({*word.entry, longer.start + longer.step * static_cast<int>(at), longer.step,
                                          static_cast<int>(word.cells.size())});
                }
        grid.rows.resize(size);
        for (int index = 0; index < size * size; ++index)
            grid.rows[index / size] << stock.textOf(square.at({index % size, index / size}));
    }
    stock.finish(grid);
    return grid;
}

} // namespace grids
