#include "lists/sources/text.h"

#include "core/samples.h"
#include "lists/csv.h"
#include "lists/patterns/cut.h"
#include "lists/sources/anki.h"

#include <QRegularExpression>

namespace lists {
namespace {

/// Checked before the text is cut up, as every piece costs many times its size.
std::optional<ListProblem> whyTooCrowded(QStringView text, const QString &chosenSeparator)
{
    constexpr int linesAroundAList = 1000;
    int lines = 0;
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        if (line.size() > maxLineLength)
            return ListProblem::LineTooLong;
        ++lines;
    }
    const auto isSeparator = [](QChar character) {
        return !character.isLetter() && QStringView(u",;|\t\n/•·▪●，、").contains(character);
    };
    if (std::ranges::count_if(text, isSeparator) > maxListCells
        || (!chosenSeparator.isEmpty() && text.count(chosenSeparator) > maxListCells))
        return ListProblem::TooManyCells;
    return lines > maxListEntries + linesAroundAList ? std::optional(ListProblem::TooManyEntries) : std::nullopt;
}

/// Our own CSV export quotes its heading, so as to be known again.
QChar separatorOfExport(QStringView body)
{
    for (const QChar separator : {u',', u';'})
        for (const QString &rest : {QString(), separator + QStringLiteral("\"sentence\"")})
            if (body.startsWith(QStringLiteral("\"word\"%1\"clue\"%2\n").arg(separator).arg(rest)))
                return separator;
    return {};
}

Page readExport(QStringView body, QChar separator, int firstLine)
{
    Page page{.isTable = true, .shape = Shape::Verbatim};
    forEachRow(body, separator, firstLine, [&](int line, const QStringList &cells) {
        page.add(line, cells, line == firstLine ? Row::Names : Row::Plain);
    });
    return page;
}

Page readOwnFormat(QStringView body, int line)
{
    Page page{.isTable = true, .shape = Shape::Verbatim};
    for (const QStringView row : qTokenize(body, u'\n')) {
        const QStringList cells = row.toString().split(u'\t');
        if (row.startsWith(u"\t#voice\t"))
            page.recordings.insert(cells.value(2),
                                   QByteArray::fromBase64(cells.value(3).toLatin1())
                                       .left(qsizetype{2} * core::sampleRate * core::longestRecordingSeconds));
        else if (!row.startsWith(u"\t#from\t"))
            page.add(line++, {cells.value(0), cells.value(1), cells.value(3)});
    }
    return page;
}

bool isMarkdownRule(QStringView line)
{
    return line.contains(u'|') && line.contains(u"--")
           && std::ranges::all_of(line, [](QChar each) { return isAnyOf(each, u"|-: \t"); });
}

/// What is outside the tables is set aside.
Page readMarkdown(QStringView body, int line)
{
    Page page{.isTable = true};
    for (const QStringView raw : qTokenize(body, u'\n')) {
        const QStringView text = raw.trimmed();
        QStringList cells = text.toString().replace(QLatin1String("\\|"), QStringLiteral("¦")).split(u'|');
        if (cells.size() > 2 && cells.front().isEmpty())
            cells = cells.mid(1, cells.size() - (cells.back().isEmpty() ? 2 : 1));
        if (!isMarkdownRule(text))
            page.add(line, cells, text.contains(u'|') ? Row::Plain : text.startsWith(u'#') ? Row::Heading : Row::Aside);
        else if (!page.styles.empty())
            page.styles.back().mark = Row::Names;
        ++line;
    }
    return page;
}

Page readBody(QStringView body, const Declarations &declared, const QString &chosen)
{
    const bool isDelimiter = chosen.size() == 1 && isAnyOf(chosen.front(), u"\t,;|");
    Page plain{.text = body.toString(),
               .firstLine = declared.firstLine,
               .separator = isDelimiter ? chosen.front() : declared.separator};
    if (!chosen.isEmpty() && !isDelimiter)
        return plain;
    if (declared.isOurs && chosen.isEmpty())
        return readOwnFormat(body, declared.firstLine);
    if (const QChar separator = separatorOfExport(body); !separator.isNull() && chosen.isEmpty())
        return readExport(body, separator, declared.firstLine);
    if (declared.isAnki || looksLikeAnki(body)) {
        const Page start{.text = plain.text.left(20'000), .separator = plain.separator};
        const Cut cut = guessCut(start, linesOf(start));
        return readAnki(body, cut.way == Cut::Delimiter ? cut.sign.front() : u'\t', declared);
    }
    if ((plain.separator.isNull() || plain.separator == u'|')
        && std::ranges::any_of(qTokenize(body.left(40'000), u'\n'), isMarkdownRule))
        return readMarkdown(body, declared.firstLine);
    return plain;
}

} // namespace

PageResult readText(const QString &text, const Choices &choices)
{
    const Declarations declared = readDeclarations(text);
    if (const auto problem = whyTooCrowded(text, declared.separator.isNull() ? choices.separator : declared.separator))
        return ListRefusal{*problem};
    Page page = readBody(QStringView(text).mid(declared.bodyStart), declared, choices.separator);
    page.title = declared.title;
    page.language = declared.language;
    return page;
}

} // namespace lists
