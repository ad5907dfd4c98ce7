#include "lists/reader.h"

#include "hangman/alphabet.h"
#include "lists/csv.h"
#include "lists/decoding.h"
#include "lists/kvtml.h"
#include "lists/table.h"
#include "lists/typed.h"
#include "validation/input.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lists {
namespace {

std::optional<SkipReason> whyUnplayable(const QString &word)
{
    static const hangman::Alphabet alphabet;
    if (word.isEmpty())
        return SkipReason::NoWord;
    if (word.size() > qsizetype{3} * hangman::maxWordLetters)
        return SkipReason::TooLong;
    const std::size_t letters = alphabet.lettersOf(word).size();
    if (letters == 0)
        return SkipReason::NoLetters;
    return letters > hangman::maxWordLetters ? std::optional(SkipReason::TooLong) : std::nullopt;
}

/// Checked before the text is cut up, as every piece costs many times its size.
std::optional<ListProblem> whyTooCrowded(QStringView text)
{
    for (const QStringView line : qTokenize(text, u'\n'))
        if (line.size() > maxLineLength)
            return ListProblem::LineTooLong;
    const auto isSeparator = [](QChar character) { return QStringView(u",;|\t\n/•·▪●，、").contains(character); };
    return std::ranges::count_if(text, isSeparator) > maxListCells ? std::optional(ListProblem::TooManyCells)
                                                                   : std::nullopt;
}

ListResult readText(QString text, bool swapped)
{
    static const QRegularExpression markup(QStringLiteral("^\\s*<(\\?xml|!DOCTYPE|!--|kvtml|html)"),
                                           QRegularExpression::CaseInsensitiveOption);
    text.remove(QChar::ByteOrderMark)
        .replace(QStringLiteral("\r\r\n"), QStringLiteral("\n"))
        .replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    for (QChar &character : text)
        if (character == u'\r' || character == u'\v' || character == u'\f' || character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator)
            character = u'\n';
    // A list copied from a chat comes between code fences. Their lines are emptied, so the others keep their numbers.
    static const QRegularExpression fence(QStringLiteral("^```\\w* *$"), QRegularExpression::MultilineOption);
    if (text.contains(u"```"))
        text.remove(fence);
    if (QStringView(text).trimmed().isEmpty())
        return ListRefusal{ListProblem::Empty};
    if (text.left(2000).contains(markup)) {
        const auto raw = readKvtml(text);
        return raw ? checkEntries(*raw, swapped) : raw.error();
    }
    if (const auto problem = whyTooCrowded(text))
        return ListRefusal{*problem};
    auto table = readTable(text);
    return checkEntries(table ? std::move(*table) : readTypedList(text), swapped);
}

} // namespace

ListResult checkEntries(RawList raw, bool swapped)
{
    if (raw.entries.size() > maxListEntries)
        return ListRefusal{ListProblem::TooManyEntries};
    ListReading &reading = raw.reading;
    QSet<QString> known;
    known.reserve(static_cast<qsizetype>(raw.entries.size()));
    reading.list.entries.reserve(raw.entries.size());
    reading.list.title = validation::tidy(reading.list.title).left(80);
    for (const RawEntry &entry : raw.entries) {
        QString word = validation::tidy(entry.word);
        QString clue = validation::tidy(entry.clue);
        reading.hasTwoColumns = reading.hasTwoColumns || !clue.isEmpty();
        if (swapped)
            word.swap(clue);
        if (const auto reason = whyUnplayable(word)) {
            raw.skip(entry.line, *reason, word.isEmpty() ? clue : word);
            continue;
        }
        const qsizetype before = known.size();
        known.insert(word.toCaseFolded());
        if (known.size() == before)
            raw.skip(entry.line, SkipReason::Duplicate, word);
        else
            reading.list.entries.push_back({word, clue, hangman::WordLevel::Any});
    }
    std::ranges::stable_sort(reading.skipped, {}, &SkippedLine::line);
    if (!reading.list.entries.empty())
        return std::move(reading);
    if (reading.skipped.empty())
        return ListRefusal{ListProblem::NoWords};
    return ListRefusal{ListProblem::NoWords, ListWording::of(reading.skipped.back().reason),
                       reading.skipped.back().line};
}

ListResult readList(const QByteArray &bytes, bool swapped)
{
    const auto decoded = decodeText(bytes);
    if (!decoded)
        return decoded.error();
    ListResult result = readText(decoded->text, swapped);
    if (!result || !decoded->usedWindows1252)
        return result;
    ListReading reading = *result;
    reading.notes.push_back(ListNote::Windows1252);
    return reading;
}

QByteArray exportList(const hangman::WordList &list)
{
    // A row that repeats the header is skipped on reading, so the header must differ from every entry.
    const bool isTaken = std::ranges::count(list.entries, QStringLiteral("word"), &hangman::Entry::word) > 0;
    std::vector<QStringList> rows{{isTaken ? QStringLiteral("Word") : QStringLiteral("word"), QStringLiteral("clue")}};
    for (const hangman::Entry &entry : list.entries)
        rows.push_back({entry.word, entry.clue});
    return toSpreadsheetCsv(rows);
}

} // namespace lists
