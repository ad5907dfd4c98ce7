#include "lists/signs.h"

#include "lists/vocabulary.h"
#include <algorithm>

namespace lists {

namespace {

/// Past the word that is here, with its brackets.
qsizetype endOfWord(QStringView text, qsizetype at)
{
    for (; at < text.size(); ++at) {
        if (isWordCharacter(text[at]))
            continue;
        const qsizetype close =
            isAnyOf(text[at], u"([") ? text.mid(at, 200).indexOf(text[at] == u'(' ? u')' : u']') : -1;
        if (close < 0)
            break;
        at += close;
    }
    return at;
}

Sign::Kind kindOf(QStringView text, const Sign &sign)
{
    const QStringView key = sign.key;
    const bool hasSpaceAfter = text[sign.end - 1].isSpace();
    if (isAnyOf(key.front(), u",;，、；•·▪●") || key == u"/")
        return Sign::Listing;
    if (key == u"|" && !hasSpaceAfter)
        return Sign::Listing;
    if (key.startsWith(u"://") || key == u"&"
        || (key == u":" && !hasSpaceAfter && sign.end < text.size() && text[sign.end].isDigit()))
        return Sign::Odd;
    const bool isSpaced = hasSpaceAfter && (key == u"-" || text[sign.start].isSpace());
    return isSpaced || key.size() > 1 || isAnyOf(key.front(), u":=~–—→：＝") ? Sign::Joining : Sign::Odd;
}

/// The sign among the characters between two words, leaving them their own punctuation and emphasis.
std::optional<Sign> signAmong(QStringView text, qsizetype first, qsizetype last)
{
    const QStringView all = text.sliced(first, last - first);
    qsizetype start = first;
    while (start < last && isAnyOf(text[start], u".!?…\"'’”»*_`)]"))
        ++start;
    qsizetype from = start;
    while (from < last && text[from] == u' ')
        ++from;
    if (from < last && text[from].isSpace())
        return Sign{start, from + 1, text.sliced(from, 1), text[from] == u'\t' ? Sign::Joining : Sign::Listing};
    qsizetype to = from;
    while (to < last && !text[to].isSpace() && !isAnyOf(text[to], u"\"'’“”„«»¿¡*_`!?.…"))
        ++to;
    if (to == from) {
        if (const qsizetype dots = all.indexOf(u"..."); dots >= 0 && last < text.size())
            return Sign{first + dots, last, all.sliced(dots, 3), Sign::Joining};
        return from - start > 1 ? std::optional(Sign{start, from, wideSpace, Sign::Listing}) : std::nullopt;
    }
    if (isAnyOf(text[from], u",;|"))
        to = from + 1;
    Sign sign{start, to, text.sliced(from, to - from), Sign::Odd};
    if (text.sliced(to).startsWith(u"** "))
        sign.end += 2;
    while (sign.end < last && text[sign.end] == u' ')
        ++sign.end;
    sign.kind = kindOf(text, sign);
    return sign;
}

/// "…, dog and fish".
void splitLastPair(Pieces &items)
{
    const QStringView last = items.back();
    for (const QStringView word : qTokenize(last, u' '))
        if (word.end() != last.end()
            && (word == u"&" || (word.size() < 4 && word != u"à" && isTerm(word, Term::And)))) {
            items.back() = QStringView(last.begin(), word.begin()).trimmed();
            if (items.back().isEmpty())
                items.removeLast();
            items.append(QStringView(word.end(), last.end()).trimmed());
            return;
        }
}

} // namespace

bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter() || character.isSurrogate(); });
}

bool isOnlyLetters(QStringView text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.isLetter(); });
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber()
           || (character.unicode() > 0x7f
               && (character.isMark() || character.isSurrogate() || character.category() == QChar::Other_Format
                   || character == QChar::ReplacementCharacter));
}

bool isLatin(QChar character)
{
    return character.script() <= QChar::Script_Latin;
}

bool isCapitalised(QStringView text)
{
    const auto *const letter = std::ranges::find_if(text, [](QChar character) { return character.isLetter(); });
    return letter != text.end() && letter->isUpper();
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

std::optional<Sign> nextSign(QStringView text, qsizetype from)
{
    while ((from = endOfWord(text, from)) < text.size()) {
        const qsizetype first = from++;
        while (from < text.size() && from - first < 200 && !isWordCharacter(text[from]) && !isAnyOf(text[from], u"(["))
            ++from;
        if (from - first > 1 || text[first] != u' ')
            if (const auto sign = signAmong(text, first, from))
                return sign;
    }
    return std::nullopt;
}

bool hasSign(QStringView text)
{
    auto sign = nextSign(text);
    while (sign && sign->kind == Sign::Odd)
        sign = nextSign(text, sign->end);
    return sign.has_value();
}

std::optional<Sign> firstJoiningSign(QStringView text)
{
    auto sign = nextSign(text.left(300));
    while (sign && (sign->kind != Sign::Joining || sign->start == 0))
        sign = nextSign(text.left(300), sign->end);
    return sign;
}

Pieces runIn(QStringView text)
{
    Pieces items;
    if (isOnlyLetters(text))
        return items;
    qsizetype start = 0;
    const auto add = [&](qsizetype end) {
        if (const QStringView item = text.sliced(start, end - start).trimmed(); !item.isEmpty())
            items.append(item);
    };
    const bool hasLines = text.contains(cellBreak) || text.contains(u'\n');
    for (auto sign = nextSign(text); sign; sign = nextSign(text, sign->end)) {
        if (sign->kind == Sign::Joining && sign->key != u"\t" && sign->key != u"|" && !hasLines)
            return {};
        // "bueno/a" is one word.
        const bool isEnding =
            sign->key == u"/" && (sign->start - start < 2 || endOfWord(text, sign->end) - sign->end < 2);
        if (sign->kind == Sign::Listing ? !isEnding : sign->key == u"\t" || sign->key == u"|") {
            add(sign->start);
            start = sign->end;
        }
    }
    add(text.size() - (text.endsWith(u'.') && start < text.size() ? 1 : 0));
    if (items.size() > 2)
        splitLastPair(items);
    const auto longer = [&](int words) {
        return std::ranges::count_if(items, [words](QStringView item) { return wordsIn(item) > words; });
    };
    const bool isRun = items.size() > 1
                       && (hasLines
                           || (longer(4) == 0 && 3 * longer(2) <= items.size() && !isAnyOf(text.back(), u"?!:")
                               && (items.size() > 2 || !(soundsLikeNote(text) || soundsLikeTitle(text)))));
    return isRun ? items : Pieces();
}

} // namespace lists
