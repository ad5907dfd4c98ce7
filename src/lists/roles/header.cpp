#include "lists/roles/header.h"

#include "lists/markers.h"
#include "lists/phrases.h"

namespace lists {
namespace {

/// Zero if the row is no header. "word,a unit of language" and "word,term" are entries.
int weightAsHeader(const Row &row)
{
    QList<ColumnName> names;
    bool looksLikeNames = true;
    for (const QString &cell : row.cells.mid(0, 64)) {
        const QString name = bareWord(cell);
        names << (name.isEmpty() ? ColumnName::Unknown : columnNamed(name));
        looksLikeNames = looksLikeNames && wordsIn(name) <= 5 && (name.isEmpty() || !name.front().isLower())
                         && !name.endsWith(u':')
                         && (names.size() != 2 || names.back() != ColumnName::Unknown || wordsIn(name) <= 2);
    }
    const auto has = [&](ColumnName name) { return names.contains(name) ? 1 : 0; };
    const int weight = 3 * has(ColumnName::Word) + 2 * has(ColumnName::Clue) + has(ColumnName::Other)
                       + (names.count(ColumnName::Language) > 1 ? 4 : has(ColumnName::Language));
    // "look, read, say" are words to spell.
    const bool isLowerCaseHeader = has(ColumnName::Word) + has(ColumnName::Clue) == 2
                                   || (weight >= 3 && names.count(ColumnName::Unknown) == 0
                                       && names.count(ColumnName::Word) < 2 && names.size() > 1);
    const bool isOnlyColumn = row.filledCells() == 1 && row.cells.size() > 1 && row.firstFilled().startsWith(u"word");
    return weight >= 2 && (looksLikeNames || isLowerCaseHeader || isOnlyColumn) ? weight : 0;
}

} // namespace

std::optional<std::size_t> findHeader(const std::vector<Row> &rows)
{
    std::optional<std::size_t> best;
    int bestWeight = 0;
    int entriesPassed = 0;
    const std::span<const Row> sample = sampleOf(rows);
    for (std::size_t index = 0; index < std::min<std::size_t>(sample.size(), 60) && entriesPassed < 2; ++index) {
        const Row &row = sample[index];
        if (row.mark == Row::Item || (row.cells.size() == 1 && row.mark != Row::Aside)) {
            entriesPassed += row.mark == Row::Item && row.cells.size() > 1 ? 1 : 0;
        } else if (const int weight = row.cells.size() > 1 ? weightAsHeader(row) : 0; weight > 0) {
            const bool isUnderFirst =
                best && index == *best + 1 && (weight > bestWeight || row.filledCells() > sample[*best].filledCells());
            const bool hasWordUnderIt = row.filledCells() > 1 || entriesPassed == 0;
            if ((!best && hasWordUnderIt && (entriesPassed == 0 || !row.firstFilled().front().isLower() || weight >= 5))
                || isUnderFirst) {
                best = index;
                bestWeight = weight;
            }
        } else if (best || (row.filledCells() > 1 && !isSurroundingText(row.firstFilled()))) {
            entriesPassed += best ? 2 : 1;
        }
    }
    return best;
}

} // namespace lists
