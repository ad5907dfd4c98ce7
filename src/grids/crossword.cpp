#include "grids/crossword.h"

#include <QRect>

#include <algorithm>
#include <optional>

namespace grids {
namespace {

/// The most cells that a page has room for, each way.
constexpr int widestGrid = 24;

class Lattice {
public:
    struct Placement {
        const Stock::Word *word;
        QPoint start;
        QPoint step;
    };

    const std::vector<Placement> &placed() const { return m_placed; }
    QRect bounds() const { return m_bounds; }
    char32_t at(QPoint cell) const { return m_cells[indexOf(cell)]; }
    /// Greater is better: more words, then a smaller and squarer grid.
    std::pair<std::size_t, int> merit() const
    {
        return {m_placed.size(), -m_bounds.width() * m_bounds.width() - m_bounds.height() * m_bounds.height()};
    }

    /// Where it crosses most and spreads least, with a little chance. False if it crosses nowhere.
    bool add(const Stock::Word &word, core::Random &random)
    {
        const int length = static_cast<int>(word.cells.size());
        std::optional<Placement> best = m_placed.empty() ? std::optional<Placement>({&word, {}, {1, 0}}) : std::nullopt;
        double bestScore = 0;
        for (const Placement &other : m_placed)
            for (int there = 0; there < static_cast<int>(other.word->cells.size()); ++there)
                for (int here = 0; here < length; ++here) {
                    if (word.cells[here] != other.word->cells[there])
                        continue;
                    const QPoint step = other.step.transposed();
                    const Placement placement{&word, other.start + other.step * there - step * here, step};
                    const QRect grown = m_bounds | QRect(placement.start, placement.start + step * (length - 1));
                    const int crossings =
                        std::max(grown.width(), grown.height()) <= widestGrid ? crossingsOf(placement) : 0;
                    if (const double score =
                            crossings == 0
                                ? 0
                                : 100 + 4 * crossings - (grown.width() + grown.height()) / 2.0 + 4 * random.unit();
                        score > bestScore)
                        std::tie(best, bestScore) = std::pair(placement, score);
                }
        if (best)
            write(*best);
        return best.has_value();
    }

private:
    static constexpr int side = 2 * widestGrid + 3;
    static std::size_t indexOf(QPoint cell)
    {
        return static_cast<std::size_t>(cell.y() + side / 2) * side + cell.x() + side / 2;
    }

    /// Zero if it would touch another word anywhere but at a crossing.
    int crossingsOf(const Placement &placement) const
    {
        const auto &[word, start, step] = placement;
        const int length = static_cast<int>(word->cells.size());
        int crossings = 0;
        for (int index = 0; index < length; ++index) {
            const QPoint cell = start + step * index;
            // Two letters running would be a word that lies along this one.
            if (at(cell) != 0 ? at(cell) != word->cells[index] || at(cell + step) != 0
                              : at(cell + step.transposed()) != 0 || at(cell - step.transposed()) != 0)
                return 0;
            crossings += at(cell) != 0 ? 1 : 0;
        }
        return at(start - step) == 0 && at(start + step * length) == 0 ? crossings : 0;
    }

    void write(const Placement &placement)
    {
        for (QPoint cell = placement.start; const char32_t letter : placement.word->cells) {
            m_cells[indexOf(cell)] = letter;
            m_bounds |= QRect(cell, cell);
            cell += placement.step;
        }
        m_placed.push_back(placement);
    }

    std::vector<char32_t> m_cells = std::vector<char32_t>(std::size_t{side} * side);
    std::vector<Placement> m_placed;
    QRect m_bounds;
};

} // namespace

Grid crossword(const words::WordList &list, quint64 seed)
{
    core::Random random(seed);
    const Stock stock(list, random);
    std::vector<const Stock::Word *> order;
    for (const Stock::Word &word : stock.words())
        order.push_back(&word);
    // An attempt costs about the square of the number of words.
    const std::size_t attempts = 60'000 / (order.size() * order.size() + 20);
    Lattice best;
    for (std::size_t attempt = 0; attempt < attempts && (attempt < attempts / 6 || best.placed().size() < order.size());
         ++attempt) {
        Lattice lattice;
        std::vector<const Stock::Word *> waiting = order;
        while (std::erase_if(waiting, [&](const Stock::Word *word) { return lattice.add(*word, random); }) > 0) {
        }
        if (lattice.merit() > best.merit())
            best = std::move(lattice);
        random.shuffle(order);
    }
    Grid grid;
    const QPoint corner = best.bounds().topLeft();
    for (const auto &[word, start, step] : best.placed())
        grid.words.push_back({*word->entry, start - corner, step, static_cast<int>(word->cells.size())});
    grid.rows.resize(best.bounds().height());
    for (int row = 0; row < best.bounds().height(); ++row)
        for (int column = 0; column < best.bounds().width(); ++column)
            grid.rows[row] << stock.textOf(best.at(corner + QPoint(column, row)));
    stock.finish(grid);
    return grid;
}

} // namespace grids
