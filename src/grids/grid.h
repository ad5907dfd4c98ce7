#pragma once

#include "core/random.h"
#include "words/wordlist.h"

#include <QPoint>

#include <string>

namespace grids {

/// Of a longer list, so many are picked by the seed.
constexpr std::size_t mostWords = 30;
constexpr int longestWord = 20;

struct PlacedWord {
    words::Entry entry;
    QPoint start;
    QPoint step;
    int length = 0;
};

/// A solved word search or crossword.
struct Grid {
    QList<QStringList> rows; ///< In capitals. A cell without a letter is empty.
    std::vector<PlacedWord> words;
    QStringList leftOut;
};

/// A list's words as the letters that go in cells, the longest first.
class Stock {
public:
    struct Word {
        const words::Entry *entry;
        std::u32string cells;
    };

    Stock(const words::WordList &list, core::Random &random);

    const std::vector<Word> &words() const { return m_words; }
    /// Without its spaces and signs. A letter with marks that has no code of its own is given one.
    std::u32string cellsOf(const QString &word);
    QString textOf(char32_t cell) const;
    /// Puts the placed words in the list's order, and names the others.
    void finish(Grid &grid) const;

private:
    const words::WordList &m_list;
    std::vector<Word> m_words;
    QStringList m_clusters;
};

} // namespace grids
