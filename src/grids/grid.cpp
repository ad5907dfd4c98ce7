#include "grids/grid.h"

#include "words/alphabet.h"
#include "words/spellings.h"

#include <QSet>

#include <algorithm>

namespace grids {
namespace {

constexpr char32_t firstCluster = 0x110000;

} // namespace

Stock::Stock(const words::WordList &list, core::Random &random) : m_list(list)
{
    std::vector<const words::Entry *> entries = playableWords(list, words::WordLevel::Easy, {});
    random.shuffle(entries);
    for (const words::Entry *entry : entries) {
        if (m_words.size() == mostWords)
            break;
        const std::u32string cells = cellsOf(words::spellingsOf(entry->word).front());
        if (cells.size() > 1 && cells.size() <= longestWord && std::ranges::count(m_words, cells, &Word::cells) == 0)
            m_words.push_back({entry, cells});
    }
    std::ranges::stable_sort(m_words, std::greater(), [](const Word &word) { return word.cells.size(); });
}

std::u32string Stock::cellsOf(const QString &word)
{
    const words::Alphabet alphabet(m_list.language);
    std::u32string cells;
    for (const words::Slot &slot : alphabet.spell(word)) {
        const QString capital = alphabet.inCapitals(slot.text);
        const std::u32string codes = capital.toStdU32String();
        if (slot.key == words::gap)
            continue;
        if (codes.size() != 1 && !m_clusters.contains(capital))
            m_clusters << capital;
        cells += codes.size() == 1 ? codes.front() : firstCluster + static_cast<char32_t>(m_clusters.indexOf(capital));
    }
    return cells;
}

QString Stock::textOf(char32_t cell) const
{
    return cell == 0             ? QString()
           : cell < firstCluster ? QString::fromUcs4(&cell, 1)
                                 : m_clusters.at(cell - firstCluster);
}

void Stock::finish(Grid &grid) const
{
    QHash<QString, PlacedWord> placed;
    for (const PlacedWord &word : std::exchange(grid.words, {}))
        placed.insert(word.entry.word, word);
    for (const words::Entry &entry : m_list.entries)
        if (const auto found = placed.constFind(entry.word); found != placed.cend())
            grid.words.push_back(*found);
        else
            grid.leftOut << entry.word;
}

} // namespace grids
