#include "lists/grid.h"

#include <algorithm>

namespace lists {

int Row::filledCells() const
{
    return static_cast<int>(std::ranges::count_if(cells, [](const QString &cell) { return !cell.isEmpty(); }));
}

QString Row::firstFilled() const
{
    const auto found = std::ranges::find_if_not(cells, &QString::isEmpty);
    return found != cells.end() ? *found : QString();
}

QString Row::text() const
{
    return cells.size() == 1 ? cells.front() : cells.join(u' ').simplified();
}

std::span<const Row> sampleOf(const std::vector<Row> &rows, std::size_t from)
{
    constexpr std::size_t sampleRows = 400;
    const std::span<const Row> rest = std::span(rows).subspan(std::min(from, rows.size()));
    return rest.first(std::min(rest.size(), sampleRows));
}

bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter() || character.isSurrogate(); });
}

int wordsIn(QStringView text)
{
    int words = 0;
    bool isInWord = false;
    for (const QChar character : text) {
        words += !isInWord && !character.isSpace() ? 1 : 0;
        isInWord = !character.isSpace();
    }
    return words;
}

} // namespace lists
