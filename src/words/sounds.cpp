#include "words/sounds.h"

#include "words/builtinlists.h"

#include <QRegularExpression>
#include <QResource>
#include <QTextBoundaryFinder>

namespace words {
namespace {

SoundParts alignedParts(const QString &word)
{
    static const QByteArray all = QResource(QStringLiteral(":/lexicon/sounds.txt")).uncompressedData();
    SoundParts parts;
    const QString stored = QString::fromLatin1(sortedValue(all, word.toLower().toUtf8()));
    for (qsizetype done = 0; const QString &part : stored.split(u',', Qt::SkipEmptyParts)) {
        const QString marked = part.section(u':', 0, 0);
        parts.push_back({word.mid(done, marked.size()), part.section(u':', 1), marked});
        done += marked.size();
    }
    return parts;
}

SoundParts lettersIn(const QString &text)
{
    SoundParts parts;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        parts.push_back({text.mid(start, finder.position() - start)});
    return parts;
}

QStringList rowOf(const QList<QStringList> &table, const QString &key)
{
    const auto row = std::ranges::find_if(table, [&](const QStringList &each) { return each.front() == key; });
    return row != table.end() ? *row : QStringList();
}

} // namespace

SoundParts soundsIn(const QString &word, const QString &language)
{
    if (language != u"en")
        return lettersIn(word);
    if (SoundParts whole = alignedParts(word); !whole.empty())
        return whole;
    // Each word of a phrase, and the two sides of an apostrophe or a hyphen.
    static const QRegularExpression piece(QStringLiteral("[\\p{L}\\p{M}]+|[^\\p{L}\\p{M}]+"));
    SoundParts parts;
    for (const QRegularExpressionMatch &match : piece.globalMatch(word)) {
        const SoundParts aligned = alignedParts(match.captured());
        std::ranges::copy(aligned.empty() ? lettersIn(match.captured()) : aligned, std::back_inserter(parts));
    }
    return parts;
}

QString pronunciationOf(const QString &word, Dialect dialect)
{
    static const QRegularExpression unsaidR(QStringLiteral("(?<=A[AO]) R(?! [AEIOU])"));
    QString sounds;
    for (const SoundPart &part : alignedParts(word))
        sounds += part.sound + u' ';
    return dialect == Dialect::British ? sounds.simplified().remove(unsaidR) : sounds.simplified();
}

QStringList waysToSpell(const QString &sound, Dialect dialect)
{
    static const QList<QStringList> table = resourceRows(QStringLiteral(":/phonics/spellings.tsv"));
    const QStringList row = rowOf(table, sound);
    return (row.value(1) + u' ' + (dialect == Dialect::British ? row.value(3) : QString()))
        .split(u' ', Qt::SkipEmptyParts);
}

QString exampleOfSilence(const SoundPart &part, const QString &word)
{
    static const QList<QStringList> table = resourceRows(QStringLiteral(":/phonics/silent.tsv"));
    for (const QString &example : rowOf(table, part.marked).mid(1))
        if (!word.contains(example, Qt::CaseInsensitive))
            return example;
    return {};
}

} // namespace words
