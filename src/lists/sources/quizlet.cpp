#include "lists/sources/quizlet.h"

#include "lists/phrases.h"

#include <QHash>
#include <QRegularExpression>

namespace lists {
namespace {

/// The usual signs, then the text's own commonest.
QStringList signsIn(const QString &sample, const QStringList &signs)
{
    static const QRegularExpression sign(QStringLiteral("[^\\p{L}\\p{N}\\p{M}\\s.,;'\"’“”!?()_-]++|-{2,}+|;{2,}+"));
    QMap<QString, int> counts;
    for (const QRegularExpressionMatch &match : sign.globalMatch(sample))
        ++counts[match.captured()];
    QStringList own = counts.keys();
    std::ranges::stable_sort(own, std::greater(), [&](const QString &text) { return counts.value(text); });
    return own.mid(0, 2) + signs;
}

/// The length of the term that the card starts with; zero if it has none.
qsizetype termLength(QStringView card, const QString &betweenSides)
{
    const qsizetype length = card.indexOf(betweenSides);
    const QStringView term = card.left(length);
    return length > 0 && hasLetter(term) && wordsIn(term) <= 4 && !term.contains(u'\n') && hasLetter(card.mid(length))
               ? length
               : 0;
}

bool isRunOfCards(const QString &sample, const QString &betweenCards, const QString &betweenSides)
{
    if (betweenCards.contains(betweenSides) || betweenSides.contains(betweenCards))
        return false;
    const QList<QStringView> cards = QStringView(sample).trimmed().split(betweenCards, Qt::SkipEmptyParts);
    const QList<QStringView> lines = QStringView(sample).split(u'\n', Qt::SkipEmptyParts);
    const auto isCard = [&](QStringView text) { return termLength(text.trimmed(), betweenSides) > 0; };
    const auto whole = std::ranges::count_if(cards, isCard);
    // In a table, every line has as many separators as the next.
    const bool isTable = lines.size() > 1 && std::ranges::all_of(lines, [&](QStringView line) {
                             return line.count(betweenCards) == lines.front().count(betweenCards);
                         });
    const auto isRunOfWords = [](QStringView card) {
        return card.count(u',') > 1 && wordsIn(card) <= card.count(u',') + 2;
    };
    return whole >= 3 && 5 * whole >= 4 * cards.size() && isCard(cards.front().trimmed()) && !isTable
           && 2 * std::ranges::count_if(cards, isRunOfWords) < whole
           && 2
                      * std::ranges::count_if(
                          lines, [&](QStringView line) { return line.contains(betweenCards); })
                  <= whole + 1 + (lines.size() > whole ? whole : 0)
           && std::ranges::count_if(lines, isCard) < whole;
}

Grid splitCards(QStringView text, int line, const QString &betweenCards, const QString &betweenSides)
{
    Grid grid{.shape = betweenSides == u"," ? Grid::Unknown : Grid::Pairs};
    for (const QStringView piece : qTokenize(text, betweenCards, Qt::SkipEmptyParts)) {
        const QStringView card = piece.trimmed();
        if (const qsizetype term = termLength(card, betweenSides); term > 0)
            grid.rows.push_back(
                {line,
                 {card.left(term).trimmed().toString(), card.mid(term + betweenSides.size()).toString().simplified()}});
        else if (!grid.rows.empty() && !card.isEmpty())
            grid.rows.back().cells.back() += betweenCards + u' ' + card.toString().simplified();
        line += static_cast<int>(piece.count(u'\n'));
    }
    return grid;
}

} // namespace

std::optional<Grid> readRunOfCards(QStringView text, int firstLine)
{
    const QString sample = text.left(8000).toString();
    const QStringList sides = QStringList{"\t"} + signsIn(sample, {" - ", " – ", ","});
    for (const QString &betweenCards : signsIn(sample, {";"}))
        for (const QString &betweenSides : sides)
            if (betweenCards != u":" && isRunOfCards(sample, betweenCards, betweenSides))
                return splitCards(text, firstLine, betweenCards, betweenSides);
    return std::nullopt;
}

void joinBrokenDefinitions(Grid &grid, QChar separator)
{
    const std::span<const Row> sample = sampleOf(grid.rows);
    const auto isCard = [](const Row &row) { return row.cells.size() == 2 && row.filledCells() == 2; };
    const auto cards = std::ranges::count_if(sample, isCard);
    const auto setApart = std::ranges::count_if(sample, [&](const Row &row) { return isCard(row) && row.followsGap; });
    if (separator != u'\t' || cards < 2 || !isCard(sample.front()))
        return;
    // With an empty line between the cards there is no doubt where one ends.
    const bool isCertain = setApart == cards - 1;
    std::vector<Row> rows;
    QString example;
    for (Row &row : grid.rows) {
        const QString &text = row.cells.front();
        const bool goesOn = row.cells.size() == 1 && !row.followsGap && isCard(rows.back())
                            && (isCertain
                                || (wordsIn(text) > 2 && !soundsLikeTitle(text) && !isPageFurniture(text)
                                    && !isAddressedToReader(text)));
        if (goesOn && example.isEmpty() && !isCertain)
            grid.doubts.push_back({Doubt::ClueOnNextLine, example = text, rows.back().cells.front(), {}, separator});
        if (goesOn)
            rows.back().cells.back() += u' ' + text;
        else
            rows.push_back(std::move(row));
    }
    grid.rows = std::move(rows);
}

} // namespace lists
