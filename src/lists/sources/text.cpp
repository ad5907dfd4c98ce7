#include "lists/sources/text.h"

#include "lists/csv.h"
#include "lists/sources/anki.h"
#include "lists/sources/delimited.h"
#include "lists/sources/quizlet.h"
#include "lists/sources/typed.h"

#include <QRegularExpression>

namespace lists {
namespace {

/// Checked before the text is cut up, as every piece costs many times its size.
std::optional<ListProblem> whyTooCrowded(QStringView text, const QString &chosenSeparator)
{
    constexpr int linesAroundAList = 1000;
    int lines = 0;
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        if (line.size() > maxLineLength)
            return ListProblem::LineTooLong;
        ++lines;
    }
    const auto isSeparator = [](QChar character) {
        return !character.isLetter() && QStringView(u",;|\t\n/•·▪●，、").contains(character);
    };
    if (std::ranges::count_if(text, isSeparator) > maxListCells
        || (!chosenSeparator.isEmpty() && text.count(chosenSeparator) > maxListCells))
        return ListProblem::TooManyCells;
    return lines > maxListEntries + linesAroundAList ? std::optional(ListProblem::TooManyEntries) : std::nullopt;
}

/// Our own CSV export, which quotes its heading so as to be known again.
std::optional<Grid> readOwnExport(QStringView body, int firstLine)
{
    for (const QChar separator : {u',', u';'})
        if (body.startsWith(QStringLiteral("\"word\"%1\"clue\"\n").arg(separator))) {
            Grid grid = readDelimited(body, separator, firstLine);
            grid.rows.front().mark = Row::Aside;
            grid.shape = Grid::Verbatim;
            return grid;
        }
    return std::nullopt;
}

Grid readOwnFormat(QStringView body, int line)
{
    Grid grid{.shape = Grid::Verbatim};
    for (const QStringView row : qTokenize(body, u'\n')) {
        if (!row.trimmed().isEmpty())
            grid.rows.push_back({line, row.toString().split(u'\t')});
        ++line;
    }
    return grid;
}

Grid readBody(QStringView body, const Declarations &declared, const QString &chosen)
{
    const bool isDelimiter = chosen.size() == 1 && QStringView(u"\t,;|").contains(chosen);
    if (!chosen.isEmpty() && !isDelimiter)
        return readTyped(body, declared.firstLine, chosen);
    if (declared.isOurs && chosen.isEmpty())
        return readOwnFormat(body, declared.firstLine);
    if (auto exported = chosen.isEmpty() ? readOwnExport(body, declared.firstLine) : std::nullopt)
        return std::move(*exported);
    QChar separator = isDelimiter ? chosen.front() : declared.separator;
    const bool isAnki = declared.isAnki || looksLikeAnki(body);
    if (separator.isNull() && !isAnki)
        if (auto cards = readRunOfCards(body, declared.firstLine))
            return std::move(*cards);
    if (separator.isNull())
        separator = findDelimiter(body);
    if (isAnki)
        return readAnki(body, separator.isNull() ? u'\t' : separator, declared);
    if (separator.isNull())
        return readTyped(body, declared.firstLine, {});
    Grid grid = readDelimited(body, separator, declared.firstLine);
    if (chosen.isEmpty())
        joinBrokenDefinitions(grid, separator);
    return grid;
}

} // namespace

GridResult readText(const QString &text, const Choices &choices)
{
    const Declarations declared = readDeclarations(text);
    if (const auto problem = whyTooCrowded(text, declared.separator.isNull() ? choices.separator : declared.separator))
        return ListRefusal{*problem};
    Grid grid = readBody(QStringView(text).mid(declared.bodyStart), declared, choices.separator);
    grid.isText = true;
    grid.title = declared.title;
    grid.language = declared.language;
    return grid;
}

} // namespace lists
