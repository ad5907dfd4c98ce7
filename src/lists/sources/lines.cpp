#include "lists/sources/lines.h"

#include "lists/markers.h"

#include <QRegularExpression>

namespace lists {
namespace {

/// "1 cat", "2 dog": numbers without a full stop are markers only if they count up.
void markBareNumbers(std::vector<Row> &lines)
{
    static const QRegularExpression numbered(QStringLiteral("^(\\d{1,6})\\s+(?=\\D)"));
    std::vector<std::pair<Row *, qsizetype>> found;
    int previous = -1;
    for (Row &line : lines) {
        if (line.mark != Row::Plain || !line.cells.front().front().isDigit())
            continue;
        const auto match = numbered.match(line.cells.front());
        if (!match.hasMatch())
            continue;
        if (const int number = match.captured(1).toInt(); previous < 0 || number == previous + 1 || number == 1) {
            previous = number;
            found.emplace_back(&line, match.capturedLength());
        }
    }
    if (found.size() < 2 || 3 * found.size() < lines.size())
        return;
    for (const auto &[line, length] : found) {
        line->cells.front().remove(0, length);
        line->mark = Row::Item;
    }
}

Row readLine(int number, QString text)
{
    static const QRegularExpression quoting(QStringLiteral("^[>\\s]++"));
    static const QRegularExpression heading(QStringLiteral("^(#++(?!\\d)|//)\\s*+"));
    if (isOnlyLetters(text))
        return {number, {text}};
    text.replace(QChar::Nbsp, u' ').remove(QChar(0x200b)).remove(quoting);
    if (const qsizetype hashes = heading.match(text).capturedLength(); hashes > 0)
        return {number, {text.mid(hashes)}, text.startsWith(u'#') ? Row::Heading : Row::Aside};
    const qsizetype marker = markerLength(text);
    return {number, {text.mid(marker).trimmed()}, marker > 0 ? Row::Item : Row::Plain};
}

} // namespace

std::vector<Row> readLines(QStringView text, int firstLine)
{
    static const QRegularExpression rule(QStringLiteral("^[-=_*~ ]++$"));
    std::vector<Row> lines;
    bool followsGap = false;
    for (int number = firstLine; const QStringView raw : qTokenize(text, u'\n')) {
        Row line = readLine(number++, raw.trimmed().toString());
        const QString &content = line.cells.front();
        if (content.isEmpty() || (!content.front().isLetter() && content.contains(rule))) {
            // A line of dashes right under the first line of a block underlines a heading.
            if (content.size() > 2 && !content.contains(u'_') && !followsGap && !lines.empty()
                && (lines.size() == 1 || lines.back().followsGap) && !lines.back().cells.front().contains(u"  "))
                lines.back().mark = Row::Heading;
            followsGap = true;
        } else {
            line.followsGap = std::exchange(followsGap, false);
            lines.push_back(std::move(line));
        }
    }
    markBareNumbers(lines);
    return lines;
}

} // namespace lists
