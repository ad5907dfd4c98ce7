#include "words/clues.h"
#include "words/builtinlists.h"
#include "words/spellings.h"
#include <QRegularExpression>
#include <QResource>

namespace words {
namespace {

QList<QRegularExpressionMatch> wordsIn(const QString &text)
{
    static const QRegularExpression letters(QStringLiteral("[\\p{L}\\p{M}]+"));
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch &match : letters.globalMatch(text))
        found << match;
    return found;
}

/// The cells of a table's rows that have the word. Searching its bytes spares loading it.
QStringList rowsWith(const QString &word, const QString &resource)
{
    const QByteArray table = QResource(resource).uncompressedData();
    const QByteArray bytes = word.toUtf8();
    QStringList cells;
    for (qsizetype at = 0; !word.isEmpty() && (at = table.indexOf(bytes, at)) >= 0; ++at)
        if (at == 0 || QChar::isSpace(table[at - 1])) {
            const qsizetype start = table.lastIndexOf('\n', at) + 1;
            const QStringList row =
                QString::fromUtf8(table.mid(start, table.indexOf('\n', at) - start).simplified()).split(u' ');
            cells += row.contains(word) ? row : QStringList();
        }
    return cells;
}

/// Its inflections, or the word that it is one of and the others of that.
QStringList formsOf(const QString &word, const QString &language)
{
    QStringList tables{QStringLiteral(":/forms/%1.tsv").arg(language)};
    if (language == u"en")
        tables << ":/irregular/noun.exc" << ":/irregular/verb.exc" << ":/irregular/adj.exc";
    QStringList forms{word, word.toLower()};
    for (int step = 0; step < 2; ++step) {
        forms.removeDuplicates();
        for (const QString &form : QStringList(forms))
            for (const QString &table : std::as_const(tables))
                forms += rowsWith(form, table);
    }
    return forms;
}

/// Both are without accents and capitals. The endings serve words that the table lacks.
bool shows(const QString &token, const QString &word)
{
    static const QRegularExpression afterStem(QStringLiteral("^(ing|ed|ies|ied|i?er|i?est|ily|[aeio]s?)$"));
    static const QRegularExpression plural(QStringLiteral("^(e?s|e?d|ing|e?n|e)$"));
    const bool hasCase = word.toUpper() != word;
    return token == word || (word.size() > 2 && token.startsWith(word))
           || ((word.size() > 3 || !hasCase) && token.contains(word))
           || (word.size() > 3 && QStringView(u"aeioy").contains(word.back()) && token.startsWith(word.chopped(1))
               && token.mid(word.size() - 1).contains(afterStem))
           || (token.size() > 2 && word.startsWith(token) && word.mid(token.size()).contains(plural));
}

QString withoutSpelling(const QString &text, const QString &word, const QString &language, const QString &gapMark)
{
    const auto plain = [](const QString &spelt) { return toText(Alphabet().lettersOf(spelt)); };
    const QList<QRegularExpressionMatch> parts = wordsIn(word);
    const QList<QRegularExpressionMatch> tokens = wordsIn(text);
    const QStringList forms = formsOf(word, language);
    const auto showsPart = [&](const QRegularExpressionMatch &token, const QRegularExpressionMatch &part) {
        return shows(plain(token.captured()), plain(part.captured()))
               || forms.contains(token.captured(), Qt::CaseInsensitive);
    };
    QString shown = text;
    for (qsizetype first = tokens.size() - parts.size(); first >= 0 && !parts.isEmpty(); --first)
        if (const auto run = tokens.mid(first, parts.size()); std::ranges::equal(run, parts, showsPart)) {
            shown.replace(run.front().capturedStart(), run.back().capturedEnd() - run.front().capturedStart(), gapMark);
            first -= parts.size() - 1;
        }
    return shown;
}

} // namespace

bool givesAway(const QString &clue, const QString &word, const Alphabet &alphabet)
{
    return (gap + alphabet.keysOf(clue)).find(gap + alphabet.keysOf(word)) != Letters::npos;
}

QString withoutWord(const QString &text, const QString &word, const QString &language, const QString &gapMark)
{
    QString shown = text;
    for (const QString &spelling : spellingsOf(word))
        shown = withoutSpelling(shown, spelling, language, gapMark);
    return shown;
}

const QRegularExpression &gapPattern()
{
    static const QRegularExpression pattern(QStringLiteral("_{2,}"));
    return pattern;
}

bool isBuiltInPhrase(QStringView text)
{
    static const QSet<QString> phrases = [] {
        QSet<QString> found;
        for (const ListSummary &list : builtInLists())
            for (const Entry &entry : isDictionary(list.id) ? std::vector<Entry>() : loadBuiltInList(list.id)->entries)
                if (entry.word.contains(u' '))
                    found << entry.word.toLower();
        return found;
    }();
    return phrases.contains(text.toString().toLower());
}

bool isKnown(const QString &text, const QString &language)
{
    const auto isListed = [&](const QString &word) {
        return std::ranges::any_of(builtInLists(), [&](const ListSummary &list) {
            return list.language == language
                   && QResource(":/words/" + list.id + ".tsv").uncompressedData().contains('\n' + word.toUtf8() + '\t');
        });
    };
    return std::ranges::all_of(wordsIn(text), [&](const QRegularExpressionMatch &part) {
        static const QRegularExpression ending(QStringLiteral("(?<=...)(e?s|ed|ing|er|ly)$"));
        const QString lower = part.captured().toLower();
        const QString stem = QString(lower).remove(ending);
        return std::ranges::any_of(formsOf(lower, language)
                                       << stem << stem + u'e' << lower.left(1).toUpper() + lower.mid(1)
                                       << respell(lower, Dialect::American),
                                   isListed);
    });
}

} // namespace words
