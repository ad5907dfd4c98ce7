#include "lists/typed.h"

#include "core/count.h"
#include "lists/columnnames.h"
#include "validation/input.h"

#include <QRegularExpression>

#include <algorithm>

namespace lists {
namespace {

qsizetype markerLength(const QString &text)
{
    static const QRegularExpression marker(QStringLiteral(
        "^(?:[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►→\\x{f0b7}\\x{f0a7}]\\s*|[-*+–—]\\s+|[-*](?=\\p{L}{2})|o\\t|[(#]?\\d{1,6}\\s?[.):]+-?(?!\\d)\\s*|"
        "#?\\d{1,6}(?:\\t|\\s[-–]\\s)\\s*|\\(?[a-z]\\)\\s+|[a-z]\\.\\s+)(?:\\[[ x]\\]\\s*)?"));
    if (text.size() > 1 && text[0].isLetter() && text[1].isLetter())
        return 0;
    return marker.match(text).capturedLength();
}

/// The dash, colon or equals sign between a word and its clue.
QRegularExpressionMatch clueSign(const QString &text)
{
    static const QRegularExpression sign(QStringLiteral(
        "\\s+(?:-{1,2}|->|=>)(?:\\s+|$)|(?<=\\p{L})-\\s+|\\s*[–—=→]\\s*|\\s*:(?!\\d|//)\\s*|\\s*\\t\\s*"));
    return sign.match(text);
}

struct Line {
    int number = 0;
    QString text;
    bool marked = false;
    bool gapAfter = false;
    bool hasClue = false;
};

bool isSingleWord(const QString &text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.isLetter(); });
}

/// "1 cat", "2 dog": numbers without a full stop are markers only if they count up.
void dropBareNumbers(std::vector<Line> &lines)
{
    static const QRegularExpression numbered(QStringLiteral("^(\\d{1,6})\\s+(?=\\D)"));
    std::vector<std::pair<Line *, qsizetype>> found;
    int previous = -1;
    for (Line &line : lines) {
        if (line.marked || !line.text.front().isDigit())
            continue;
        const auto match = numbered.match(line.text);
        if (!match.hasMatch() || (previous >= 0 && match.captured(1).toInt() != previous + 1))
            return;
        previous = match.captured(1).toInt();
        found.emplace_back(&line, match.capturedLength());
    }
    if (found.size() < 2 || 2 * found.size() < lines.size())
        return;
    for (const auto &[line, length] : found) {
        line->text.remove(0, length);
        line->marked = true;
    }
}

std::vector<Line> linesOf(const QString &text)
{
    std::vector<Line> lines;
    int number = 0;
    for (const QStringView raw : qTokenize(text, u'\n')) {
        ++number;
        QString line = raw.trimmed().toString();
        if (!isSingleWord(line))
            line.replace(QChar::Nbsp, u' ').remove(QChar(0x200b));
        // Quoted email.
        while (line.startsWith(u'>'))
            line = line.mid(1).trimmed();
        const qsizetype marker = markerLength(line);
        line = line.mid(marker).trimmed();
        if (line.isEmpty()) {
            if (!lines.empty())
                lines.back().gapAfter = true;
        } else if (lines.size() <= maxListEntries + 16) {
            const auto sign = isSingleWord(line) ? QRegularExpressionMatch() : clueSign(line);
            lines.push_back({number, line, marker > 0, false, sign.hasMatch() && sign.capturedEnd() < line.size()});
        }
    }
    dropBareNumbers(lines);
    return lines;
}

QString unwrapped(QString word)
{
    word = word.trimmed();
    while (word.size() > 2 && QStringView(u"\"“„«*_").contains(word.front())
           && QStringView(u"\"”“»*_").contains(word.back()))
        word = word.mid(1, word.size() - 2).trimmed();
    return word;
}

/// The entries of a line with several, else the line alone.
QStringList itemsOf(const Line &line)
{
    static const QRegularExpression markers(QStringLiteral("[,;]?\\s+\\(?\\d{1,4}[.)]\\s*(?=\\D)|\\s*[•·▪●]\\s*"));
    static const QRegularExpression separators(QStringLiteral("\\s*[,;|，、]\\s*|\\s{2,}|\\t|\\s/\\s"));
    static const QRegularExpression lastPair(QStringLiteral("(?:^|\\s)(?:and|und|et|y|e|&)\\s"));
    if (isSingleWord(line.text))
        return {line.text};
    if (const QStringList parts = line.text.split(markers, Qt::SkipEmptyParts); parts.size() > 1) {
        const auto hasClue = [](const QString &part) { return clueSign(part.trimmed()).hasMatch(); };
        if (!hasClue(parts.front()) || std::ranges::all_of(parts, hasClue))
            return parts;
    }
    if (line.hasClue || (line.text.startsWith(u'"') && line.text.endsWith(u'"') && line.text.count(u'"') == 2))
        return {line.text};
    QStringList parts = line.text.split(separators, Qt::SkipEmptyParts);
    if (parts.size() > 1 && parts.back().endsWith(u'.'))
        parts.back().chop(1);
    if (parts.size() > 2 && parts.back().contains(lastPair))
        parts << parts.takeLast().split(lastPair, Qt::SkipEmptyParts);
    return parts;
}

bool isProse(const QString &text)
{
    static const QRegularExpression mail(
        QStringLiteral(
            "^(dear|hi|hello|thanks|thank you|many thanks|best|kind regards|regards|sent from|liebe|hallo|viele grüße|hola|"
            "queridos|estimados|gracias|bonjour|chers|merci|cordialement|cari|gentili|grazie)\\b(.*[,!.]$|\\s(parents|families|all|my|wishes)\\b)|"
            "^(from|to|subject|sent|date|cc|von|betreff|objet|asunto|oggetto):\\s|^(mr|mrs|ms|miss)\\.?\\s"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const bool endsSentence = QStringView(u".!?").contains(text.back());
    return text.contains(mail)
           || (endsSentence && text.count(u' ') >= 3 && text.count(u' ') > 3 * text.count(u',')
               && !clueSign(text).hasMatch());
}

/// How most of the lines are written, which tells the list from what stands around it.
struct Style {
    explicit Style(const std::vector<Line> &lines)
    {
        const auto count = [&](auto test) { return static_cast<int>(std::ranges::count_if(lines, test)); };
        const int all = core::countOf(lines);
        const int markedLines = count([](const Line &line) { return line.marked; });
        marked = markedLines >= 2 && 3 * markedLines >= all;
        clues = 2 * count([](const Line &line) { return line.hasClue; }) > all;
        sentences = 2 * count([](const Line &line) {
                        return !line.hasClue && line.text.count(u' ') >= 3 && !line.text.contains(u',');
                    })
                    > all;
        spaced = 2 * count([](const Line &line) { return line.gapAfter; }) > all;
    }

    bool marked;
    bool clues;
    bool sentences;
    bool spaced;
};

std::optional<SkipReason> whyNotAnEntry(const std::vector<Line> &lines, std::size_t index, const Style &style,
                                        bool listBegan)
{
    const Line &line = lines[index];
    if (line.marked || (listBegan && !style.marked && isSingleWord(line.text)))
        return std::nullopt;
    const bool hasMore = index + 1 < lines.size();
    if (line.text.endsWith(u':') || line.text.startsWith(u'#') || line.text.startsWith(u"//"))
        return SkipReason::Heading;
    if (!style.sentences && isProse(line.text))
        return SkipReason::Sentence;
    if (listBegan)
        return style.marked && (lines[index - 1].gapAfter || line.text.count(u' ') > 2 || !lines[index - 1].marked)
                   ? std::optional(SkipReason::Sentence)
                   : std::nullopt;
    if (!hasMore)
        return std::nullopt;
    if (const ColumnRole role = roleOfHeading(unwrapped(line.text)); role == ColumnRole::Word) {
        // "answer" and "word" may just as well open a plain list; a heading is capitalised or the usual export's.
        if (line.text.front().isUpper() || unwrapped(line.text).startsWith(u"word"))
            return SkipReason::ColumnNames;
    }
    const bool isList = line.text.count(u',') > 1;
    const bool standsApart = line.gapAfter && !style.spaced && !isList
                             && (line.text.contains(u' ') || line.text.front().isUpper())
                             && !(style.clues && line.hasClue);
    const bool isTitle =
        !isList && soundsLikeTitle(line.hasClue ? line.text.left(clueSign(line.text).capturedStart()) : line.text);
    return style.marked || lines[index + 1].marked || standsApart || isTitle ? std::optional(SkipReason::Heading)
                                                                             : std::nullopt;
}

void addItem(RawList &raw, int line, const QString &item)
{
    static const QRegularExpression bracketed(QStringLiteral("^([^()]+?)\\s+\\(([^()]+ [^()]+)\\)$"));
    if (isSingleWord(item))
        raw.entries.push_back({line, item, {}});
    else if (const auto sign = clueSign(item); sign.hasMatch())
        raw.entries.push_back({line, unwrapped(item.left(sign.capturedStart())), item.mid(sign.capturedEnd())});
    else if (const auto aside = bracketed.match(item); aside.hasMatch())
        raw.entries.push_back({line, unwrapped(aside.captured(1)), aside.captured(2)});
    else
        raw.entries.push_back({line, unwrapped(item), {}});
}

/// "This week's words: cat, dog, fish" is a heading and a list, not a word and its clue.
void dropLeadingTitle(Line &line, RawList &raw)
{
    const qsizetype colon = line.text.indexOf(u':');
    const QString title = line.text.left(colon);
    const QString rest = line.text.mid(colon + 1).trimmed();
    if (colon < 0 || (rest.count(u',') < 2 && markerLength(rest) == 0)
        || !(soundsLikeTitle(title) || roleOfHeading(title) == ColumnRole::Word))
        return;
    raw.skip(line.number, SkipReason::Heading, title);
    raw.reading.list.title = title;
    line = {line.number, withoutListMarker(rest), true, line.gapAfter, false};
}

} // namespace

QString withoutListMarker(const QString &text)
{
    return text.mid(markerLength(text));
}

bool isTypedList(const QString &text, QChar separator)
{
    const std::vector<Line> lines = linesOf(text.left(20'000));
    const auto typed = std::ranges::count_if(lines, [&](const Line &line) {
        const qsizetype cut = line.text.indexOf(separator);
        const auto sign = clueSign(line.text);
        const bool signFirst =
            sign.hasMatch() && !sign.captured().contains(separator) && (cut < 0 || sign.capturedStart() < cut);
        return signFirst || (line.marked && (cut < 0 || markerLength(line.text.mid(cut + 1).trimmed()) > 0));
    });
    return 2 * typed > core::countOf(lines);
}

RawList readTypedList(const QString &text)
{
    RawList raw;
    std::vector<Line> lines = linesOf(text);
    for (Line &line : lines)
        if (line.hasClue)
            dropLeadingTitle(line, raw);
    const Style style(lines);
    for (std::size_t index = 0; index < lines.size() && raw.entries.size() <= maxListEntries; ++index) {
        const Line &line = lines[index];
        if (const auto reason = whyNotAnEntry(lines, index, style, !raw.entries.empty())) {
            raw.skip(line.number, *reason, line.text);
            if (*reason == SkipReason::Heading && raw.entries.empty())
                raw.reading.list.title = QString(line.text).remove(u'#').remove(u':');
            continue;
        }
        QStringList items =
            style.sentences && !line.marked && lines.size() > 1 ? QStringList{line.text} : itemsOf(line);
        const bool isOnlyLine = raw.entries.empty() && index + 1 == lines.size();
        if (isOnlyLine && items.size() == 1 && !line.hasClue && line.text.count(u' ') >= 3) {
            items = line.text.split(u' ', Qt::SkipEmptyParts);
            raw.note(ListNote::SpacesSplit);
        }
        for (const QString &item : std::as_const(items))
            addItem(raw, line.number, item);
    }
    return raw;
}

} // namespace lists
