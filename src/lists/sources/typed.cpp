#include "lists/sources/typed.h"

#include "core/count.h"
#include "lists/markers.h"
#include "lists/phrases.h"
#include "lists/sources/alignment.h"
#include "lists/sources/lines.h"

#include <QRegularExpression>

namespace lists {
namespace {

QRegularExpressionMatch clueSign(const QString &text)
{
    static const QRegularExpression sign(QStringLiteral(
        "(?<=\\S)(?:\\s++[-=>~|#@*^%+:\\\\]++(?:\\s++|$)|\\s*+(?:[-=]*+>++|[–—=→~]++|[#@^%|]{2,}+|:++(?!\\d|//)|\\t)\\s*+|"
        "(?<=\\p{L})-\\s++|\\s*+\\.{3,}+\\s*+(?=\\p{L})|(?<=\\p{Ll})-(?=\\p{Lu}\\p{Ll}*+\\s\\S++\\s))"));
    return sign.match(text.left(300));
}

/// "cat, dog and fish." as its words.
QStringList itemsIn(const QString &text)
{
    static const QRegularExpression separators(
        QStringLiteral("[,;|，、\\t]|\\s{2,}+|\\s/\\s|(?<=\\p{L}{2})/(?=\\p{L}{2})"));
    static const QRegularExpression lastPair(QStringLiteral("(?:^|\\s)(?:and|und|et|y|e|&)\\s"));
    QStringList items = text.split(separators, Qt::SkipEmptyParts);
    if (items.size() > 1 && items.back().endsWith(u'.'))
        items.back().chop(1);
    if (items.size() > 2 && items.back().contains(lastPair))
        items << items.takeLast().split(lastPair, Qt::SkipEmptyParts);
    for (QString &item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

bool areShort(const QStringList &items)
{
    return items.size() > 1
           && 5 * std::ranges::count_if(items, [](const QString &item) { return wordsIn(item) > 2; }) < items.size();
}

/// Turns lines into rows of a word and perhaps its clue.
class LineSplitter {
public:
    LineSplitter(const std::vector<Row> &lines, bool isLabelled) : m_isLabelled(isLabelled)
    {
        const std::span<const Row> sample = sampleOf(lines);
        int colons = 0;
        int labels = 0;
        int signs = 0;
        for (const Row &line : sample) {
            const QString &text = line.cells.front();
            const auto sign = clueSign(text);
            if (!sign.hasMatch() || !hasLetter(text.mid(sign.capturedEnd())) || isFormField(text))
                continue;
            ++signs;
            colons += sign.captured().trimmed() == u":" ? 1 : 0;
            labels += areShort(itemsIn(text.mid(sign.capturedEnd(), 1000))) ? 1 : 0;
        }
        m_hasColonClues = colons > 1 && 2 * colons > core::countOf(sample) && labels < signs;
        m_hasOnlyLabels = labels > 0 && labels == signs;
    }

    void add(const Row &line)
    {
        static const QRegularExpression markers(
            QStringLiteral("(?<=\\S)[,;]?\\s++\\(?\\d{1,4}[.)]\\s*+(?=\\D)|[•·▪●]"));
        const QString &text = line.cells.front();
        m_next = {line.line, {}, line.mark, line.followsGap};
        if (line.mark > Row::Item || isOnlyLetters(text))
            return append({text});
        const auto sign = clueSign(text);
        if (sign.hasMatch() && addLabelledRun(text, sign))
            return;
        const QStringList parts = text.split(markers, Qt::SkipEmptyParts);
        const bool isRun = parts.size() > 1 && (line.mark == Row::Item || areShort(parts))
                           && (!hasClueSign(parts.front()) || std::ranges::all_of(parts, hasClueSign));
        for (const QString &part : isRun ? parts : QStringList{text})
            addPart(part.trimmed(), part.trimmed() == text ? sign : clueSign(part.trimmed()));
    }

    Grid finish() { return std::move(m_grid); }

private:
    void append(QStringList cells)
    {
        m_next.cells = std::move(cells);
        if (m_grid.rows.size() <= 2 * std::size_t{maxListEntries})
            m_grid.rows.push_back(m_next);
        m_next.followsGap = false;
    }

    void doubtOnce(const Doubt &doubt)
    {
        if (m_grid.doubts.empty())
            m_grid.doubts.push_back(doubt);
    }

    /// "This week's words: cat, dog, fish" is a heading and a list, not a word and its clue.
    bool addLabelledRun(const QString &text, const QRegularExpressionMatch &sign)
    {
        const QString rest = text.mid(sign.capturedEnd());
        const QStringList items = itemsIn(rest);
        if (markerLength(rest) == 0 && !areShort(items))
            return false;
        const QString label = bareWord(text.left(sign.capturedStart()));
        if (label.isEmpty())
            return false;
        const bool isCertain =
            m_isLabelled || soundsLikeTitle(label) || columnNamed(label) == ColumnName::Word || wordsIn(label) > 3;
        const bool isSpellingPattern =
            std::ranges::all_of(items, [&](const QString &item) { return item.contains(plainWords(label)); });
        const bool isLikely = m_hasOnlyLabels
                              && (isWeekday(label) || isSpellingPattern
                                  || (label.front().isUpper() && (items.size() > 2 || sign.captured().contains(u':'))));
        if (isFormField(text) || soundsLikeTitle(items.value(0)) || rest.startsWith(u'-')
            || (!isCertain && !isLikely)) {
            if (m_hasOnlyLabels && items.size() > 2 && !isFormField(text))
                doubtOnce({Doubt::ClueOrWords, rest, label, {}, separators::labelled});
            return false;
        }
        if (!isCertain)
            doubtOnce({Doubt::Label, label, {}, {}, sign.captured()});
        m_next.mark = Row::Heading;
        append({label});
        if (markerLength(rest) > 0) {
            static const QRegularExpression numbers(QStringLiteral("(?:^|\\s)\\(?\\d{1,4}[.)]|[•·▪●]"));
            addItems(rest.split(numbers, Qt::SkipEmptyParts));
        } else {
            addItems(items);
        }
        return true;
    }

    void addItems(const QStringList &items)
    {
        m_next.mark = Row::Item;
        for (const QString &item : items)
            addWord(item.trimmed());
    }

    void addPart(const QString &text, const QRegularExpressionMatch &sign)
    {
        const QString before = text.left(sign.capturedStart());
        const QString after = text.mid(sign.capturedEnd());
        const bool isField =
            m_next.mark != Row::Item && isFormField(text)
            && !(m_hasColonClues && wordsIn(after) > 1 && !after.contains(u'_') && !after.front().isDigit());
        if (isField
            || (sign.hasMatch() && (isSurroundingText(before) || isPageFurniture(text.left(sign.capturedEnd() + 8)))))
            return append({text});
        if (sign.hasMatch() && !withoutAnswerLine(after).isEmpty())
            return append({before, after});
        const QString bare = withoutAnswerLine(text);
        if (sign.hasMatch() && (m_next.mark == Row::Item || !bare.endsWith(u':')))
            return append({before});
        if (const QStringList items = itemsIn(bare);
            areShort(items) && !text.contains(u" (")
            && (items.size() > 2 || (!isSurroundingText(text) && !isSignOff(items.front()))))
            addItems(items);
        else
            addWord(bare.isEmpty() ? text : bare);
    }

    /// Brackets hold endings, as in "accident(ally)", or else a clue.
    void addWord(const QString &text)
    {
        static const QRegularExpression endings(
            QStringLiteral("^(\\p{L}++)(?:\\(| \\((?=[-–]))([-–]?\\p{L}{1,5}(?:, ?[-–]?\\p{L}{1,5})*+)\\)$"));
        static const QRegularExpression aside(QStringLiteral("^([^()]{1,80}) \\(([^()]++)\\)$"));
        if (!text.endsWith(u')'))
            return append({text});
        if (const auto stem = endings.match(text); stem.hasMatch()) {
            append({stem.captured(1)});
            for (const QString &ending : plainWords(stem.captured(2)).split(u' '))
                append({stem.captured(1) + ending});
        } else if (const auto match = aside.match(text); match.hasMatch() && !isSurroundingText(match.captured(1))) {
            append({match.captured(1).trimmed(), isPartOfSpeech(match.captured(2)) ? QString() : match.captured(2)});
        } else {
            append({text});
        }
    }

    Grid m_grid{.shape = Grid::Pairs};
    Row m_next;
    bool m_isLabelled;
    bool m_hasColonClues = false;
    bool m_hasOnlyLabels = false;
};

/// A list that is one line of words with only spaces between them.
void splitOnlyLine(Grid &grid)
{
    const auto isWords = [](const Row &row) {
        const QString &text = row.cells.front();
        return row.mark <= Row::Item
               && (row.cells.size() > 1 || !isSurroundingText(text)
                   || (wordsIn(text) >= 7 && text.back().isLetter() && !isAddressedToReader(text)));
    };
    if (grid.rows.size() > 20 || std::ranges::count_if(grid.rows, isWords) != 1)
        return;
    const auto line = std::ranges::find_if(grid.rows, isWords);
    if (line->cells.size() > 1 || wordsIn(line->cells.front()) < 4)
        return;
    std::vector<Row> words;
    for (const QString &word : line->cells.front().split(u' ', Qt::SkipEmptyParts))
        words.push_back({line->line, {word}, Row::Item});
    grid.doubts.push_back({Doubt::SplitAtSpaces, line->cells.front(), {}, {}, separators::none});
    grid.rows.insert(grid.rows.erase(line), words.begin(), words.end());
}

} // namespace

bool hasClueSign(const QString &text)
{
    return clueSign(text).hasMatch();
}

bool isTypedList(QStringView text, QChar separator)
{
    const std::vector<Row> lines = readLines(text.left(20'000), 1);
    int cut = 0;
    int typed = 0;
    for (const Row &line : lines) {
        const QString &content = line.cells.front();
        const qsizetype at = content.indexOf(separator);
        const auto sign = clueSign(content);
        const bool hasSignFirst = sign.hasMatch() && !sign.captured().contains(separator)
                                  && (at < 0 || sign.capturedStart() < at) && sign.capturedEnd() < content.size();
        const bool hasBracketFirst = content.left(at).contains(u" (") && content.endsWith(u')');
        if (hasSignFirst || hasBracketFirst
            || (line.mark == Row::Item
                && (at < 0 || (separator != u'\t' && markerLength(content.mid(at + 1).trimmed()) > 0))))
            ++typed;
        else if (at >= 0)
            ++cut;
    }
    return typed > cut;
}

Grid readTyped(QStringView text, int firstLine, const QString &separator)
{
    Grid lines{readLines(text, firstLine)};
    const bool isLabelled = separator == separators::labelled;
    if (!separator.isEmpty() && !isLabelled) {
        splitLinesAt(lines, separator);
        return lines;
    }
    if (!isLabelled && recoverColumns(lines))
        return lines;
    LineSplitter splitter(lines.rows, isLabelled);
    for (const Row &line : lines.rows)
        splitter.add(line);
    Grid grid = splitter.finish();
    splitOnlyLine(grid);
    return grid;
}

} // namespace lists
