#include "spelling/mistakes.h"

#include "spelling/marking.h"
#include "words/spellings.h"

#include <QRegularExpression>

namespace spelling {
namespace {

using Kind = Mistake::Kind;
using Found = std::optional<Mistake>;

qsizetype firstDifference(const QString &written, const QString &word)
{
    return std::ranges::mismatch(written, word).in1 - written.begin();
}

Found doubling(const QString &written, const QString &word)
{
    static const QRegularExpression doubled(QStringLiteral("([b-hj-tv-z])\\1+"));
    if (QString(written).replace(doubled, "\\1") != QString(word).replace(doubled, "\\1"))
        return {};
    const qsizetype at = firstDifference(written, word);
    return Mistake{Kind::Doubling, word.mid(at - 1, 1), {}, word.mid(at, 1) != word.mid(at - 1, 1)};
}

Found swapped(const QString &written, const QString &word)
{
    const qsizetype at = firstDifference(written, word);
    const bool isSwap = written == word.left(at) + word.mid(at + 1, 1) + word.mid(at, 1) + word.mid(at + 2);
    return isSwap && word[at].isLetter() && word[at + 1].isLetter() ? Found({Kind::Swapped, word.mid(at, 2)}) : Found();
}

Found accent(const QString &written, const QString &word)
{
    static const QRegularExpression marks(QStringLiteral("\\p{Mn}"));
    const auto bare = [](const QString &text) { return text.normalized(QString::NormalizationForm_D).remove(marks); };
    const QString letter = word.mid(firstDifference(written, word), 1);
    return bare(written) == bare(word) && letter.size() == 1 && letter[0].isLetter() ? Found({Kind::Accent, letter})
                                                                                     : Found();
}

/// Each with the try that leaves it out.
std::vector<std::pair<Mistake, QString>> silentLetters(const QString &word, const SoundParts &parts)
{
    std::vector<std::pair<Mistake, QString>> found;
    for (qsizetype start = 0; const SoundPart &part : parts) {
        for (qsizetype at = 0; at < part.marked.size(); ++at)
            if (part.marked[at].isUpper())
                found.emplace_back(Mistake{Kind::Silent, word.mid(start + at, 1), exampleOfSilence(part, word)},
                                   QString(word).remove(start + at, 1));
        start += part.letters.size();
    }
    return found;
}

/// The whole of a shorter word was written, or of all that stands before a well-known ending.
Found ending(const QString &written, const QString &word)
{
    static const QRegularExpression inflected(
        QStringLiteral("^(.{2,}?)(i?(?:ed|es|er|est|ly|ness|ment|less|ful)|ing|s)$"));
    static const QRegularExpression derived(
        QStringLiteral("^(.{3,}?)([ts]ion|cian|ous|[ts]ure|[ai]ble|[ae]nce|[ae]nt)$"));
    const auto endsOtherwise = [&](const QString &start) {
        return written.startsWith(start) && written.size() <= word.size() + 2;
    };
    if (const QRegularExpressionMatch match = inflected.match(word); match.hasMatch()) {
        const QString stem = match.captured(1);
        const QString suffix = match.captured(2);
        const bool hasChangedY = suffix.startsWith(u'i') && suffix != u"ing";
        const bool isDoubled = stem.back() == stem[stem.size() - 2];
        for (const QString &base :
             hasChangedY ? QStringList{stem + u'y'} : QStringList{stem, stem + u'e', stem.chopped(isDoubled ? 1 : 0)})
            if ((base.size() > 2 || base == u"go" || base == u"do") && !pronunciationOf(base).isEmpty()
                && (endsOtherwise(base) || (endsOtherwise(stem) && written.size() > stem.size() && stem.size() > 2)))
                return Mistake{Kind::Ending, word.mid(std::min(stem.size(), firstDifference(written, word)))};
    }
    const QRegularExpressionMatch match = derived.match(word);
    return match.hasMatch() && endsOtherwise(match.captured(1)) ? Found({Kind::Ending, match.captured(2)}) : Found();
}

/// Whether the try can be read aloud as the word, by usual spellings in places where they can stand.
Found sameSound(const QString &written, const QString &word, const SoundParts &parts, Dialect dialect)
{
    static const QStringList longVowels{"EY", "IY", "AY", "OW", "UW", "Y UW"};
    QString pattern;
    for (qsizetype start = 0, index = 0; const SoundPart &part : parts) {
        QStringList ways = waysToSpell(part.sound, dialect);
        // Its own letters count too, with whatever they need around them.
        if (std::ranges::none_of(ways, [&](const QString &way) {
                return QRegularExpression(way)
                           .match(word, start, QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption)
                           .captured()
                       == part.letters;
            }))
            ways.prepend(QRegularExpression::escape(part.letters) + (part.lengthensVowel() ? "|" : ""));
        const bool mayTakeE =
            index > 0 && index + 1 == std::ssize(parts) && longVowels.contains(parts[index - 1].sound);
        pattern += u'(' + ways.join(u'|') + u')' + (mayTakeE ? "e?" : "");
        start += part.letters.size();
        ++index;
    }
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(written);
    for (int index = 0; match.hasMatch() && index < std::ssize(parts); ++index)
        if (match.captured(index + 1) != parts[index].letters && !parts[index].sound.isEmpty()) {
            const bool isSplit = index + 2 < std::ssize(parts) && parts[index + 2].lengthensVowel();
            return Mistake{Kind::SameSound, parts[index].letters + (isSplit ? "-e" : "")};
        }
    return {};
}

Found byEnglishSounds(const QString &written, const QString &word, Dialect dialect)
{
    constexpr std::size_t mostParts = 24;
    const SoundParts parts = soundsIn(word, QStringLiteral("en"));
    for (const auto &[mistake, without] : silentLetters(word, parts))
        if (written == without)
            return mistake;
    if (Found found = ending(written, word))
        return found;
    if (const QString extra = written.mid(word.size());
        written.startsWith(word) && word.size() > 2
        && (extra == u"e" ? !isVowel(word.back().unicode()) && !written.endsWith(u"re")
                          : extra == u"s" || extra == u"ed" || extra == u"ing"))
        return Mistake{extra == u"e" ? Kind::Silent : Kind::Ending, extra, {}, true};
    // A real word is read as that word.
    return pronunciationOf(written).isEmpty() && parts.size() <= mostParts ? sameSound(written, word, parts, dialect)
                                                                           : Found();
}

Mistake mistakeAgainst(const QString &given, const QString &spelling, const QString &language, Dialect dialect)
{
    const QString written = given.toLower();
    const QString word = spelling.toLower();
    const bool isEnglish = language == u"en";
    if (written == word)
        return {Kind::Capital, {}, {}, spelling == word || given.front() == spelling.front()};
    if (QString(written).remove(u'\'') == QString(word).remove(u'\''))
        return {Kind::Apostrophe, {}, {}, !word.contains(u'\'')};
    if (isEnglish && !pronunciationOf(word).isEmpty()
        && pronunciationOf(word, dialect) == pronunciationOf(written, dialect))
        return {Kind::Homophone, written};
    for (const Found &found : {doubling(written, word), swapped(written, word),
                               isEnglish ? byEnglishSounds(written, word, dialect) : accent(written, word)})
        if (found)
            return *found;
    return word.size() > 3 && written.front() == word.front() && std::ranges::is_permutation(written, word)
               ? Mistake{Kind::Swapped}
               : Mistake();
}

} // namespace

Mistake mistakeIn(const QString &written, const QString &word, const QString &language, Dialect dialect)
{
    if (isSpeltRight(written, word, Alphabet(language)))
        return {Kind::Right};
    for (const QString &spelling : written.isEmpty() ? QStringList() : spellingsOf(word))
        if (const Mistake mistake = mistakeAgainst(written, spelling, language, dialect); mistake.kind != Kind::Other)
            return mistake;
    return {};
}

std::optional<Mistake> silentLetterIn(const QString &word, const QString &language)
{
    for (const auto &[mistake, without] : silentLetters(word.toLower(), soundsIn(word.toLower(), language)))
        if (!mistake.example.isEmpty())
            return mistake;
    return std::nullopt;
}

} // namespace spelling
