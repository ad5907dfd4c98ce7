#include "words/spellings.h"

#include <QRegularExpression>
#include <algorithm>

namespace words {

namespace {

constexpr qsizetype mostSpellings = 32;

QStringList aroundBrackets(const QString &text)
{
    const qsizetype open = text.indexOf(u'(');
    const qsizetype close = text.indexOf(u')', open);
    if (open < 0 || close < 0)
        return {text};
    const QString before = text.left(open);
    const QString inside = text.mid(open + 1, close - open - 1);
    QStringList spellings;
    for (const QString &after : aroundBrackets(text.mid(close + 1)).mid(0, mostSpellings / 4)) {
        spellings << before + inside + after << before + after;
        // "méfier (se)", "Hund (der)".
        if (inside.size() <= 4 && before.endsWith(u' ') && after.isEmpty())
            spellings << inside + (inside.endsWith(u'\'') ? "" : " ") + before;
    }
    return spellings;
}

/// "bueno/a" changes an ending, "he/she goes" a word and "un ami / une amie" all of it. "km/h" changes nothing.
QStringList aroundSlashes(const QString &text)
{
    static const QRegularExpression choice(QStringLiteral("(\\p{L}{2,}+)/(-?)(\\p{L}++)"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = choice.match(text);
    const QString first = match.captured(1);
    QString second = match.captured(3);
    if (!match.hasMatch() || (second.size() < 2 && first.size() < 4))
        return {text};
    if (match.capturedLength(2) > 0 || (second.size() < 3 && first.size() > 3))
        second = first.chopped(first.endsWith(u'o') ? 1 : 0) + second;
    QStringList spellings;
    for (const QString &chosen : {first, second})
        spellings += aroundSlashes(text.left(match.capturedStart()) + chosen + text.mid(match.capturedEnd()))
                         .mid(0, mostSpellings / 2);
    return spellings;
}

} // namespace

QStringView withoutMarks(QStringView word)
{
    const auto isMark = [](QChar character) {
        return QStringView(u"*•†‡^¹²³ \ufe0f").contains(character)
               || (character.category() == QChar::Symbol_Other && character != u'°'
                   && character != QChar::ReplacementCharacter);
    };
    const auto startsPicture = [](QChar character) {
        return character.unicode() >= 0xd83c && character.unicode() <= 0xd83e;
    };
    while (word.size() > 1 && (isMark(word.back()) || startsPicture(word[word.size() - 2])))
        word.chop(isMark(word.back()) ? 1 : 2);
    while (word.size() > 1 && (isMark(word.front()) || startsPicture(word.front())))
        word = word.sliced(isMark(word.front()) ? 1 : 2);
    return word;
}

QStringList spellingsOf(const QString &word)
{
    static const QRegularExpression between(QStringLiteral("(?:[,;] ?| / )(?![^(]*\\))"));
    const QString whole = withoutMarks(word).toString();
    QStringList choices = whole.split(between);
    // A saying has commas too, and "der Hund, -e" gives a plural.
    const auto isChoice = [](const QString &text) {
        return text.count(u' ') < 3 && !text.isEmpty() && !QStringView(u".!?").contains(text.back());
    };
    if (!std::ranges::all_of(choices, isChoice))
        choices = {whole};
    QStringList spellings;
    for (const QString &choice : std::as_const(choices))
        for (const QString &form : choice.startsWith(u'-') && choice != whole ? QStringList() : aroundBrackets(choice))
            for (const QString &spelling : aroundSlashes(form))
                if (spellings.size() < mostSpellings
                    && std::ranges::any_of(spelling, [](QChar each) { return each.isLetter(); }))
                    spellings << spelling.simplified();
    spellings << whole << word;
    spellings.removeDuplicates();
    return spellings;
}

} // namespace words
