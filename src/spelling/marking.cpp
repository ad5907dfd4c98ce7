#include "spelling/marking.h"
#include "words/spellings.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace spelling {
namespace {

QString withFirstCapital(const QString &word, const Alphabet &alphabet)
{
    return alphabet.inCapitals(word.left(1)) + word.mid(1);
}

std::ptrdiff_t amissIn(const MarkedWord &letters)
{
    return std::ranges::count(letters, true, &MarkedLetter::differs);
}

Comparison compareWith(const QString &written, const QString &word, const Alphabet &alphabet)
{
    Comparison compared{unmarked(written), unmarked(word)};
    const std::size_t rows = compared.written.size();
    const std::size_t columns = compared.word.size();
    const bool isAllCapitals = written.isUpper();
    const auto agree = [&](std::size_t row, std::size_t column) {
        const QString &given = compared.written[row].text;
        const QString &wanted = compared.word[column].text;
        return given == wanted || ((isAllCapitals || row + column == 0) && given == alphabet.inCapitals(wanted));
    };
    // The longest common subsequence of the rest of each, from every pair of places.
    std::vector common(rows + 1, std::vector<int>(columns + 1));
    for (std::size_t row = rows; row-- > 0;)
        for (std::size_t column = columns; column-- > 0;)
            common[row][column] = agree(row, column) ? common[row + 1][column + 1] + 1
                                                     : std::max(common[row + 1][column], common[row][column + 1]);
    for (std::size_t row = 0, column = 0; row < rows || column < columns;) {
        if (row < rows && column < columns && agree(row, column)) {
            ++row;
            ++column;
        } else if (column == columns || (row < rows && common[row + 1][column] >= common[row][column + 1])) {
            compared.written[row++].differs = true;
        } else {
            compared.word[column++].differs = true;
        }
    }
    return compared;
}

} // namespace

bool isSpeltRight(const QString &written, const QString &word, const Alphabet &alphabet)
{
    static const QRegularExpression between(QStringLiteral(" ?[,;/] ?"));
    // Several of the alternatives, in any order.
    if (const QStringList parts = written.split(between);
        parts.size() > 1 && word.contains(between)
        && std::ranges::all_of(parts, [&](const QString &part) { return isSpeltRight(part, word, alphabet); }))
        return true;
    return std::ranges::any_of(spellingsOf(word), [&](const QString &spelling) {
        const QString capitals = alphabet.inCapitals(spelling);
        return written == spelling || written == withFirstCapital(spelling, alphabet) || written == capitals
               || written == capitals.toUpper() || written == QString(capitals).replace(u'ß', u'ẞ');
    });
}

bool Comparison::isNear() const
{
    return 3 * std::max(amissIn(written), amissIn(word)) <= std::max<std::ptrdiff_t>(3, std::ssize(word));
}

MarkedWord unmarked(const QString &text)
{
    MarkedWord letters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        letters.push_back({text.mid(start, finder.position() - start)});
    return letters;
}

Comparison compareSpellings(const QString &written, const QString &word, const Alphabet &alphabet)
{
    std::vector<Comparison> all;
    for (const QString &spelling : spellingsOf(word))
        all.push_back(compareWith(written, spelling, alphabet));
    return std::ranges::min(all, {}, [](const Comparison &each) { return amissIn(each.written) + amissIn(each.word); });
}

} // namespace spelling
