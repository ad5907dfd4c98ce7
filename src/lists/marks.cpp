#include "lists/marks.h"

#include "lists/signs.h"
#include "lists/vocabulary.h"
#include "words/spellings.h"
#include <QRegularExpression>
#include <algorithm>

namespace lists {

namespace {

QRegularExpressionMatch matchOf(const QRegularExpression &pattern, QStringView text)
{
    return pattern.match(text.toString());
}

QStringView withoutNote(QStringView word)
{
    const QChar end = word.back();
    const qsizetype start = end == u')'   ? word.lastIndexOf(u" (")
                            : end == u']' ? word.lastIndexOf(u'[')
                            : end == u'/' ? word.chopped(1).lastIndexOf(u" /")
                            : end == u'.' ? word.lastIndexOf(u' ')
                                          : -1;
    return start > 0 && hasLetter(word.left(start)) && (isAnyOf(end, u"]/") || isGrammar(word.sliced(start)))
               ? word.left(start)
               : word;
}

} // namespace

qsizetype markerLength(QStringView text)
{
    static const QRegularExpression marker(QStringLiteral(
        "^(?:\\[?\\d[\\d/.,: ]{8,22}(?:[AP]M)?(?:\\]| -) [^:]{1,30}: |" // A chat's time and sender.
        "[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→★\\x{f0a7}-\\x{f0ff}]\\s*|[-*+–—]\\s+|[-*](?=\\p{L}{2}[^*]*$)|o\\t|[(#]?\\d{1,6}\\s?[.):]+-?(?!\\d)\\s*|"
        "#?\\d{1,6}(?:\\t|\\s[-–]\\s)\\s*|\\(?[a-z]\\)\\s+|[a-z]\\.\\s+|(?=\\[[ x]\\]))(?:\\[[ x]\\]\\s*)?"));
    if (text.size() < 2 || (text[0].isLetter() && text[1].isLetter()))
        return 0;
    // The usual number is found without the cost of a search.
    const qsizetype digits =
        std::ranges::find_if_not(text, [](QChar character) { return character.isDigit(); }) - text.begin();
    if (digits > 0 && digits < 7 && text.sliced(digits).startsWith(u". ") && text.size() > digits + 2
        && text[digits + 2].isLetter())
        return digits + 2;
    return matchOf(marker, text.left(100)).capturedLength();
}

QStringView withoutAnswerLine(QStringView text)
{
    static const QRegularExpression trailer(QStringLiteral(
        "(?:\\s*+(?:_{2,}+|\\.{4,}+|…{2,}+\\.*+|-{4,}+|[☐□✓✔✗✘]|\\[ ?\\]|\\( ?\\)|\\d*+ ?/ ?\\d++|[(\\[]\\d++(?: marks?| points?)?[)\\]]))++$"));
    constexpr qsizetype longestLine = 400;
    return text.isEmpty() || text.back().isLetter() || text.size() > longestLine
               ? text
               : text.chopped(matchOf(trailer, text).capturedLength());
}

QStringView bareWord(QStringView cell)
{
    if (isOnlyLetters(cell))
        return cell;
    QStringView word = cell.sliced(markerLength(cell));
    word = word.startsWith(u"__") && word.endsWith(u"__") ? word : withoutAnswerLine(word);
    for (qsizetype before = 0; std::exchange(before, word.size()) != word.size() && word.size() > 1;
         word = word.trimmed()) {
        if (isAnyOf(word.front(), u"\"“„«_`'") && isAnyOf(word.back(), u"\"”“»_`'") && word.size() > 2)
            word = word.sliced(1).chopped(1);
        else if (isAnyOf(word.back(), u",;:=") || word.endsWith(u" -") || word.endsWith(u" –"))
            word.chop(1);
        else if (const QStringView unmarked = words::withoutMarks(word); !unmarked.isEmpty())
            word = withoutNote(unmarked);
    }
    return word;
}

bool isGarbled(QStringView word)
{
    if (isOnlyLetters(word))
        return false;
    // UTF-8 that was once taken for Latin-1.
    const auto isMisdecoded = [](QChar first, QChar second) {
        return first == u'Ã' && second.unicode() >= 0x80 && second.unicode() < 0xc0;
    };
    return std::ranges::any_of(word, [](QChar character) { return isAnyOf(character, u"\t<>{}[]=|@#_\\\":;*–—→"); })
           || word.count(u'(') != word.count(u')') || word.contains(u" - ") || word.contains(u"//")
           || wordsIn(word) > 12 || std::ranges::adjacent_find(word, isMisdecoded) != word.end();
}

} // namespace lists
