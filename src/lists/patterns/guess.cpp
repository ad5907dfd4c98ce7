#include "lists/choices.h"
#include "lists/marks.h"
#include "lists/patterns/columns.h"
#include "lists/patterns/cut.h"
#include "lists/patterns/folding.h"
#include "lists/vocabulary.h"
#include "words/typos.h"

#include <algorithm>
#include <array>
#include <map>

namespace lists {
namespace {

/// The first lines, none of them very long.
Rows shortened(const Rows &lines)
{
    constexpr qsizetype longest = 8000;
    Rows sample;
    for (qsizetype size = 0; const Row &line : sampleOf(lines)) {
        const QStringView text = line.text.left(longest);
        sample.push_back({line.line, line.mark, line.followsGap, line.whole.left(longest), text, {text}});
        size += text.size();
        if (size > 4 * longest || text.size() == longest)
            break;
    }
    return sample;
}

/// A sentence, or something that leads up to the list. It has no say in how the list is written.
bool isText(const Row &row)
{
    const QStringView first = row.firstFilled();
    return row.mark > Row::Item || first.endsWith(u':') || soundsLikeNote(row.text)
           || (row.mark != Row::Item && isFormField(row.text) && isCapitalised(first))
           || (row.filledCells() == 1 ? soundsLikeTitle(first) || (isProse(first) && isAnyOf(first.back(), u".!?"))
                                      : wordsIn(first) > 4 && isCapitalised(first) && row.text.contains(u", "));
}

struct Evidence {
    Sign::Kind kind = Sign::Odd;
    double weight = 0;
    std::vector<int> counts = {}; ///< In each line that has it.
};

/// A comma with a space is mostly punctuation, and one without is mostly CSV.
double weightOf(const Sign &sign, QStringView text)
{
    const bool isSpaced = sign.end - sign.start > sign.key.size();
    if (sign.key == u"\t") {
        const QStringView rest = text.sliced(sign.end).trimmed();
        const auto next = nextSign(rest);
        const bool linesUpSign = next && next->start == 0 && next->kind == Sign::Joining && next->key.size() == 1;
        return hasLetter(rest) && !linesUpSign ? 4 : 0.3;
    }
    if (sign.key == u";" || sign.key == u"|")
        return isSpaced ? 1 : 1.5;
    if (sign.key == u",")
        return isSpaced ? 0.6 : 1.3;
    return sign.key == wideSpace ? 1.1 : sign.kind == Sign::Joining ? 1.2 : sign.kind == Sign::Listing ? 0.55 : 0.4;
}

Cut cutFor(const QString &key, Evidence evidence)
{
    if (key.size() == 1 && isAnyOf(key.front(), u"\t,;|"))
        return {Cut::Delimiter, key};
    if (key == wideSpace || key == u"(")
        return {key == wideSpace ? Cut::Aligned : Cut::Bracket};
    if (key == u"/")
        return {.way = Cut::AtEvery, .sign = key, .isSure = false};
    // As many columns as four lines in five have.
    std::ranges::sort(evidence.counts);
    const int columns = evidence.kind == Sign::Joining && evidence.counts.size() > 2
                            ? 1 + evidence.counts[evidence.counts.size() / 5]
                            : 2;
    return {.way = Cut::AtSign, .sign = key, .columns = std::min(columns, 6), .isSure = evidence.kind != Sign::Odd};
}

/// A cut for each sign that recurs, with the one that most often follows a line's first word first.
std::vector<Cut> cutsAtSigns(const Rows &lines)
{
    std::map<QString, Evidence> signs;
    for (const Row &row : lines) {
        std::map<QString, int> seen;
        const QStringView text = row.mark > Row::Item        ? QStringView()
                                 : row.whole.endsWith(u'\t') ? spanning(row.text, row.whole)
                                                             : withoutAnswerLine(row.text);
        bool isFirst = true;
        for (auto sign = nextSign(text); sign; sign = nextSign(text, sign->end)) {
            // A hyphen is part of a word, unless a whole phrase hangs on it.
            if (sign->kind == Sign::Odd
                && (!isFirst || sign->end == text.size() || (sign->key == u"-" && !isProse(text.sliced(sign->end)))))
                continue;
            Evidence &evidence = signs[sign->key.toString()];
            evidence.kind = std::max(evidence.kind, sign->kind);
            evidence.weight += seen[sign->key.toString()]++ > 0 ? 0 : weightOf(*sign, text) * (isFirst ? 1 : 0.6);
            isFirst = isFirst && sign->kind == Sign::Odd;
        }
        if (text.contains(u" (") || text.contains(u" ["))
            signs["("].weight += 0.65 * ++seen["("];
        for (const auto &[key, count] : seen)
            signs[key].counts.push_back(count);
    }
    std::vector<std::pair<QString, Evidence>> ranked(signs.begin(), signs.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &sign) { return sign.second.weight; });
    std::vector<Cut> cuts;
    for (const auto &[key, evidence] : std::span(ranked).first(std::min<std::size_t>(ranked.size(), 5)))
        cuts.push_back(cutFor(key, evidence));
    return cuts;
}

/// Whether the cut makes a table of the lines, and not of a few of them or of a run of words.
bool makesTable(const Page &page, const Rows &lines, const Cut &cut)
{
    Table table = cutLines(page, lines, cut);
    const auto header = cut.way == Cut::Delimiter ? findHeader(table.rows) : std::nullopt;
    if (header && header->isNamed)
        return true;
    std::erase_if(table.rows,
                  [&](const Row &row) { return isText(row) && (row.filledCells() == 1 || cut.sign != u"\t"); });
    const auto count = [&](auto test) { return std::ranges::count_if(table.rows, test); };
    const auto all = std::ssize(table.rows);
    const auto wide = count([](const Row &row) { return row.cells.size() > 1; });
    if (cut.way != Cut::Delimiter)
        return wide > 1 && 5 * wide >= (cut.isSure ? 3 : 4) * all
               && (cut.way != Cut::Count || count([](const Row &row) { return wordsIn(row.cells[0]) > 2; }) == 0);
    if (wide == 0 || wide * (cut.sign == u"\t" ? 5 : 2) < all || cut.sign == u"\t")
        return wide > 0 && 5 * wide >= all && cut.sign == u"\t";
    const auto widest = std::ranges::max(table.rows, {}, [](const Row &row) { return row.cells.size(); }).cells.size();
    if (2 * count([&](const Row &row) {
            return row.text.contains(cut.sign + u'"')
                   || (std::ranges::any_of(row.cells, isProse) && (row.cells.size() < 3 || runIn(row.text).isEmpty()));
        })
        > all)
        return wide > 1 || (widest == 2 && lines.size() < 4);
    const bool isRun = table.shape == Shape::Items && widest > 2 && cut.sign == u",";
    // A letter's greeting ends in a comma, and one of its sentences may have another.
    const auto filled = count([](const Row &row) { return row.filledCells() > 1; });
    const auto spaced = count([](const Row &row) { return row.text.contains(u", "); });
    return wide > 1 && !isRun && filled > std::min<qsizetype>(spaced, 1)
           && 4 * count([&](const Row &row) { return row.cells.size() == widest; }) >= 3 * wide;
}

/// Two signs by turns, of which the one ends a card whether the line ends or not.
std::optional<Cut> cardsAmong(const Rows &lines, const std::vector<Cut> &cuts)
{
    const QStringView sample = spanning(lines.front().whole, lines.back().whole);
    const auto linesWith = [&](const QString &sign) {
        return std::ranges::count_if(lines, [&](const Row &row) { return row.text.contains(sign); });
    };
    for (const Cut &end : cuts)
        for (const Cut &side : cuts) {
            if (end.sign.isEmpty() || side.sign.isEmpty() || end.sign == side.sign
                || isAnyOf(end.sign.front(), u",:\t-/"))
                continue;
            const QList<QStringView> cards = sample.trimmed().split(end.sign, Qt::SkipEmptyParts);
            const auto isCard = [&](QStringView card) {
                const qsizetype at = card.trimmed().indexOf(side.sign);
                const QStringView term = card.trimmed().left(at);
                return at > 0 && wordsIn(term) <= 4 && !term.contains(u'\n') && runIn(card).size() < 3;
            };
            if (const auto whole = std::ranges::count_if(cards, isCard); whole >= 3 && 5 * whole >= 4 * cards.size()
                                                                         && isCard(cards.front())
                                                                         && 3 * linesWith(side.sign) <= 2 * whole)
                return Cut{.way = Cut::AtSign, .sign = side.sign, .betweenRows = end.sign, .isSure = side.isSure};
        }
    return std::nullopt;
}

/// Column names on lines of their own say how many lines make a row, if the columns then differ.
std::optional<Cut> linesUnderNames(const Page &page, const Rows &lines)
{
    for (std::size_t first = 0; first < std::min<std::size_t>(lines.size(), 12); ++first) {
        const auto names = std::span(lines).subspan(first);
        const auto width = std::ranges::find_if(
                               names, [](const Row &row) { return !columnNamed(row.text) || !isCapitalised(row.text); })
                           - names.begin();
        Cut cut{.way = Cut::Lines, .columns = static_cast<int>(width), .firstLine = names.front().line};
        const auto named = [&](Term term) {
            return std::ranges::count(names.first(width), term, [](const Row &row) { return columnNamed(row.text); });
        };
        const bool isFirst = first == 0 || names.front().followsGap || wordsIn(lines[first - 1].text) > 1;
        if (!isFirst || std::ssize(names) < 3 * width
            || (named(Term::Language) < 2
                && (named(Term::Word) != 1 || named(Term::Clue) + named(Term::Sentence) == 0)))
            continue;
        const Rows rows =
            cutLines(page, Rows(names.begin() + width, names.end() - std::ssize(names) % width), cut).rows;
        const auto differIn = [&](bool (*test)(QStringView), double share) {
            QList<qsizetype> counts;
            for (int column = 0; column < width; ++column)
                counts << std::ranges::count_if(rows, [&](const Row &row) { return test(row.cell(column)); });
            return static_cast<double>(std::ranges::max(counts) - std::ranges::min(counts))
                   >= std::max(test == isProse ? 1.0 : 3.0, share * static_cast<double>(rows.size()));
        };
        if (differIn(isProse, 0.5) || differIn(hasLetter, 0.8) || differIn(isCapitalised, 0.7)
            || (width == 2 && differIn(words::isCommonEnglish, 0.7)))
            return cut;
    }
    return std::nullopt;
}

std::optional<Cut> cluesUnderWords(const Page &page, const Rows &lines)
{
    Cut cut{.way = Cut::Lines, .columns = 0};
    Rows rows = cutLines(page, lines, cut).rows;
    std::erase_if(rows, isText);
    const auto clued = std::ranges::count_if(rows, [](const Row &row) {
        const auto sign = firstJoiningSign(row.cell(1));
        return (isProse(row.cell(1)) || (row.mark == Row::Item && row.cells.size() > 1))
               && !(sign && wordsIn(row.cell(1).left(sign->start)) <= 2);
    });
    cut.isSure = clued == std::ssize(rows);
    return clued >= 3 && 5 * clued >= 3 * std::ssize(rows) ? std::optional(cut) : std::nullopt;
}

/// English and another language by turns.
bool alternates(const Rows &lines)
{
    std::array<qsizetype, 2> english{};
    for (std::size_t index = 0; index < lines.size() / 2 * 2; ++index)
        english.at(index % 2) +=
            words::isCommonEnglish(lines[index].text.sliced(lines[index].text.lastIndexOf(u' ') + 1)) ? 1 : 0;
    const auto pairs = std::ssize(lines) / 2;
    return pairs > 5 && 8 * std::ranges::max(english) >= 7 * pairs && 8 * std::ranges::min(english) <= pairs;
}

/// Words with only spaces between them. Short lines of them may be phrases.
std::optional<Cut> spacedWords(Rows lines)
{
    std::erase_if(lines, [](const Row &row) {
        return isText(row) && (wordsIn(row.text) < 7 || !row.text.back().isLetter()) && row.mark != Row::Plain;
    });
    const auto isRun = [](const Row &row) {
        return !hasSign(row.text) && isWordCharacter(row.text.back()) && !row.text.contains(u'(');
    };
    const auto headings = std::erase_if(lines, [isAlone = lines.size() == 1](const Row &row) {
        return !isAlone && wordsIn(row.text) == 4 && soundsLikeTitle(row.text.left(row.text.size() / 2))
               && soundsLikeTitle(row.text.sliced(row.text.size() / 2));
    });
    if (lines.size() > 1)
        std::erase_if(lines, [&](const Row &row) { return isText(row) && (wordsIn(row.text) < 7 || !isRun(row)); });
    qsizetype all = 0;
    qsizetype little = 0;
    qsizetype runs = 0;
    for (const Row &row : lines) {
        runs += isRun(row) && wordsIn(row.text) >= (headings > 0 ? 2 : 3) ? 1 : 0;
        for (const QStringView word : qTokenize(row.text, u' ', Qt::SkipEmptyParts)) {
            ++all;
            little += word.size() < 5 && isTerm(word, Term::Little) ? 1 : 0;
        }
    }
    const auto count = std::ssize(lines);
    if (runs == 0 || 5 * runs < 3 * count || (count > 1 && 8 * little > all))
        return std::nullopt;
    return Cut{.way = Cut::AtEvery, .sign = QStringLiteral(" "), .isSure = count == 1 || all >= 5 * count};
}

} // namespace

Cut cutAt(const QString &separator, const Page &page, const Rows &lines)
{
    if (separator == separators::lineBreak) {
        const auto found = linesUnderNames(page, shortened(lines));
        Cut cut = found.value_or(cluesUnderWords(page, shortened(lines)).value_or(Cut{Cut::Lines}));
        cut.isSure = true;
        return cut;
    }
    const Cut::Way way = separator == separators::none                                   ? Cut::Whole
                         : separator == separators::labelled                             ? Cut::Labels
                         : separator == wideSpace                                        ? Cut::Aligned
                         : separator == u" " || separator == u"/"                        ? Cut::AtEvery
                         : separator.size() == 1 && isAnyOf(separator.front(), u"\t,;|") ? Cut::Delimiter
                                                                                         : Cut::AtText;
    return {way, way == Cut::Labels ? QString() : separator};
}

Cut guessCut(const Page &page, const Rows &lines)
{
    if (page.isTable || !page.separator.isNull())
        return {Cut::Delimiter, page.isTable ? QStringLiteral("\t") : page.separator};
    const Rows sample = shortened(lines);
    if (sample.empty())
        return {};
    if (const auto folded = linesUnderNames(page, sample))
        return *folded;
    const std::vector<Cut> cuts = cutsAtSigns(sample);
    if (const auto cards = cardsAmong(sample, cuts))
        return *cards;
    if (const auto folded = cluesUnderWords(page, sample))
        return *folded;
    for (const Cut &cut : cuts)
        if (cut.way == Cut::AtSign && cut.isSure ? &cut == &cuts.front() && !isAnyOf(cut.sign.front(), u"•·▪●，、；")
                                                 : makesTable(page, sample, cut))
            return cut;
        else if (&cut == &cuts.front() && cut.way == Cut::Delimiter && cuts.size() > 1 && !cuts[1].isSure)
            break;
    for (const Cut::Way way : {Cut::Count, Cut::Script})
        if (makesTable(page, sample, {way}))
            return {way};
    if (alternates(sample))
        return {.way = Cut::Lines, .isSure = false};
    return spacedWords(sample).value_or(Cut());
}

std::vector<Cut> likelyCuts(const Page &page, const Rows &lines)
{
    std::vector<Cut> cuts{guessCut(page, lines)};
    if (page.isTable)
        return cuts;
    std::ranges::copy(cutsAtSigns(shortened(lines)), std::back_inserter(cuts));
    cuts.insert(cuts.end(), {{}, {Cut::Whole}, {Cut::Labels}, {Cut::Lines, {}, 0}, {Cut::Script}, {Cut::AtEvery, " "}});
    return cuts;
}

} // namespace lists
