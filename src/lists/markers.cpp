#include "lists/markers.h"

#include <QRegularExpression>

#include <algorithm>

namespace lists {

bool isOnlyLetters(QStringView text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.isLetter(); });
}

qsizetype markerLength(const QString &text)
{
    static const QRegularExpression marker(QStringLiteral(
        "^(?:\\[?\\d[\\d/.,: ]{8,22}(?:[AP]M)?(?:\\]| -) [^:]{1,30}: |" // A chat's time and sender.
        "[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→★\\x{f0b7}\\x{f0a7}]\\s*|[-*+–—]\\s+|[-*](?=\\p{L}{2}[^*]*$)|o\\t|[(#]?\\d{1,6}\\s?[.):]+-?(?!\\d)\\s*|"
        "#?\\d{1,6}(?:\\t|\\s[-–]\\s)\\s*|\\(?[a-z]\\)\\s+|[a-z]\\.\\s+|(?=\\[[ x]\\]))(?:\\[[ x]\\]\\s*)?"));
    if (text.size() > 1 && text[0].isLetter() && text[1].isLetter())
        return 0;
    return marker.match(text.left(100)).capturedLength();
}

QString withoutAnswerLine(QString text)
{
    static const QRegularExpression trailer(QStringLiteral(
        "(?:\\s*+(?:_{2,}+|\\.{4,}+|…++\\.*+|-{4,}+|[☐□✓✔✗✘]|\\[ ?\\]|\\( ?\\)|\\d*+ ?/ ?\\d++|[(\\[]\\d++(?: marks?| points?)?[)\\]]))++$"));
    constexpr qsizetype longestLine = 400;
    return text.isEmpty() || text.back().isLetter() || text.size() > longestLine ? text : text.remove(trailer);
}

QString bareWord(const QString &cell)
{
    if (isOnlyLetters(cell))
        return cell;
    const QString text = withoutAnswerLine(cell.mid(markerLength(cell)));
    QStringView word = QStringView(text).trimmed();
    while (word.size() > 2 && QStringView(u"\"“„«*_`").contains(word.front())
           && QStringView(u"\"”“»*_`").contains(word.back()))
        word = word.mid(1, word.size() - 2).trimmed();
    // A star marks a tricky word.
    while (word.endsWith(u'*') || word.endsWith(u',') || word.endsWith(u';'))
        word = word.chopped(1).trimmed();
    return word.toString();
}

} // namespace lists
