#include "lists/vocabulary.h"

#include "words/builtinlists.h"
#include <QHash>
#include <algorithm>
#include <array>

namespace lists {

namespace {

/// Only the start of a long text is looked at.
constexpr int longestPhrase = 120;

bool has(const QString &plain, Term term)
{
    static const QHash<QString, unsigned> terms = [] {
        const QStringList kinds{"word", "clue",   "sentence", "other",   "language", "title",  "unit", "number",
                                "page", "letter", "field",    "grammar", "particle", "little", "and",  "weekday"};
        QHash<QString, unsigned> all;
        for (const QStringList &row : words::resourceRows(QStringLiteral(":/lists/vocabulary.tsv")))
            for (const QString &phrase : row.back().split(u'|'))
                all[plainWords(phrase)] |= 1U << kinds.indexOf(row.front());
        return all;
    }();
    return (terms.value(plain) & 1U << static_cast<int>(term)) != 0;
}

bool startsAt(const QStringList &words, qsizetype first, Term term)
{
    return std::ranges::any_of(std::array{1, 2, 3},
                               [&](int count) { return has(words.mid(first, count).join(u' '), term); });
}

bool isNumbered(const QStringList &words, qsizetype at, Term term)
{
    return at + 1 < words.size() && has(words[at], term)
           && (words[at + 1].front().isDigit() || has(words[at + 1], Term::Number));
}

QStringList plainList(QStringView text)
{
    return plainWords(text).split(u' ', Qt::SkipEmptyParts);
}

} // namespace

QString plainWords(QStringView text)
{
    constexpr char16_t breve = 0x306; // It makes й a letter of its own.
    QString plain;
    for (const QChar character :
         text.left(longestPhrase).toString().toCaseFolded().normalized(QString::NormalizationForm_D))
        if (!character.isMark() || character.unicode() == breve)
            plain += character.isLetterOrNumber() || character.isMark() ? character : QChar(u' ');
    return plain.simplified();
}

bool isTerm(QStringView text, Term term)
{
    return has(plainWords(text), term);
}

std::optional<Term> columnNamed(QStringView heading)
{
    if (heading == u"#")
        return Term::Other;
    // "Word (English)", "Clue / hint" and "example_en" are named by their first part.
    const auto *const qualifier =
        std::ranges::find_if(heading, [](QChar character) { return QStringView(u"(/[_").contains(character); });
    for (const QString &plain : {plainWords(heading), plainWords({heading.begin(), qualifier})})
        for (const Term term : {Term::Word, Term::Clue, Term::Sentence, Term::Other, Term::Language})
            if (has(plain, term))
                return term;
    return std::nullopt;
}

bool isGrammar(QStringView text)
{
    const QStringList words = text.size() < 24 ? plainList(text) : QStringList();
    return !words.isEmpty() && std::ranges::all_of(words, [](const QString &word) { return has(word, Term::Grammar); });
}

bool soundsLikeTitle(QStringView text)
{
    const QStringList words = plainList(text);
    for (qsizetype at = 0; at < words.size() && words.size() > 1; ++at)
        if (startsAt(words, at, Term::Title) || isNumbered(words, at, Term::Unit))
            return true;
    return false;
}

bool soundsLikeNote(QStringView text)
{
    const QStringList words = plainList(text);
    for (qsizetype at = 0; at < words.size(); ++at)
        if (isNumbered(words, at, Term::Page))
            return true;
    return (words.size() > 1 && text.front().isUpper() && startsAt(words, 0, Term::Letter))
           || std::ranges::any_of(std::array{u"©", u"://", u"www."},
                                  [&](QStringView sign) { return text.left(longestPhrase).contains(sign); });
}

bool isFormField(QStringView text)
{
    const auto *const end =
        std::ranges::find_if(text, [](QChar character) { return character == u':' || character == u'_'; });
    const QStringList words = end == text.end() ? QStringList() : plainList({text.begin(), end});
    return !words.isEmpty() && words.size() <= 3
           && (has(words.back(), Term::Field) || has(words.join(u' '), Term::Field));
}

} // namespace lists
