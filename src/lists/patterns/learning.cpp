#include "lists/patterns/learning.h"

#include "lists/csv.h"
#include "lists/marks.h"
#include "lists/vocabulary.h"
#include "validation/input.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace lists {

namespace {

/// However its spaces, quotes and accents are written.
QRegularExpression patternFor(const QString &text)
{
    QString pattern;
    for (const QChar character : text.left(1000))
        pattern += character == u' '            ? QStringLiteral("\\s+")
                   : character == u'\''         ? QStringLiteral("['‘’´ʼ]")
                   : character == u'"'          ? QStringLiteral("\"+")
                   : character.unicode() < 0x80 ? QRegularExpression::escape(QString(character))
                                                : QString(character);
    const auto edge = [](QChar character, const char *assertion) {
        return QLatin1String(character.isLetter() && isLatin(character) ? assertion : "");
    };
    return QRegularExpression(edge(text.front(), "(?<!\\p{Latin})") + pattern + edge(text.back(), "(?!\\p{Latin})"),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

Pieces occurrencesOf(const QRegularExpression &pattern, QStringView text, qsizetype most)
{
    Pieces found;
    for (auto matches = pattern.globalMatch(QString::fromRawData(text.data(), text.size()));
         found.size() < most && matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        found.append(text.sliced(match.capturedStart(), match.capturedLength()));
    }
    return found;
}

std::size_t lineAt(std::span<const Row> lines, const QChar *place)
{
    return std::max<qsizetype>(
               1, std::ranges::upper_bound(lines, place, {}, [](const Row &row) { return row.whole.begin(); })
                      - lines.begin())
           - 1;
}

/// A label comes round at even steps, unlike a word that a few entries share.
bool isRegular(const std::vector<FrameMatch> &some, const std::vector<FrameMatch> &all)
{
    QList<qsizetype> steps;
    for (std::size_t index = 1; index < some.size(); ++index)
        steps << std::ranges::count_if(all, [&](const FrameMatch &match) {
            return match.word.begin() > some[index - 1].word.begin() && match.word.begin() <= some[index].word.begin();
        });
    return !steps.isEmpty() && std::ranges::min(steps) > 1 && std::ranges::max(steps) <= 2 * std::ranges::min(steps)
           && (std::ssize(some) + 1) * std::ranges::max(steps) > std::ssize(all);
}

void tighten(Frame &frame, std::span<const Row> lines, const QList<Example> &examples)
{
    std::vector<FrameMatch> matches = matchesOf(frame, lines);
    Fit fit = fitOf(itemsOf(matches, lines), examples);
    for (Frame::Step &step : frame.steps) {
        if (!step.isLoose || step.kind == Frame::Step::Space)
            continue;
        step.isLoose = false;
        std::vector<FrameMatch> fewer = matchesOf(frame, lines);
        const Fit tighter = fitOf(itemsOf(fewer, lines), examples);
        const bool isLabel = step.text.front().isLetter()
                             && (isCapitalised(step.text) || !isTerm(step.text, Term::Little))
                             && tighter.explained >= fit.explained && isRegular(fewer, matches);
        frame.isLabelled = frame.isLabelled || isLabel;
        const bool costsLittle =
            10 * tighter.likeness >= 9 * fit.likeness || tighter.likeness >= fit.likeness || isLabel;
        step.isLoose = tighter.explained < fit.explained
                       || (!costsLittle && (tighter.explained == fit.explained || fewer.size() < 2));
        if (!step.isLoose)
            std::tie(matches, fit) = std::pair(std::move(fewer), tighter);
    }
}

} // namespace

bool isSameText(QStringView written, const QString &tidy)
{
    if (written.isEmpty() || tidy.isEmpty()
        || (written.front().isLetter() && written.front().unicode() < 0x80 && tidy.front().unicode() < 0x80
            && written.front().toLower() != tidy.front().toLower()))
        return written.isEmpty() && tidy.isEmpty();
    return written.size() >= tidy.size()
           && validation::tidy(withSingleQuotes(written)).compare(tidy, Qt::CaseInsensitive) == 0;
}

bool explains(const Item &item, const Example &example)
{
    return item.kind == Item::Word
           && (item.ending.isEmpty() ? isSameText(item.text, example.word)
                                     : isSameText(item.text.toString().append(item.ending), example.word))
           && isSameText(item.clue.isEmpty() ? item.sentence : item.clue, example.clue);
}

Fit fitOf(const Items &items, const QList<Example> &examples)
{
    Fit fit;
    int longest = 0;
    for (const Example &example : examples) {
        fit.explained += std::ranges::any_of(items, [&](const Item &item) { return explains(item, example); }) ? 1 : 0;
        longest = std::max(longest, wordsIn(example.word));
    }
    const auto someExample = [&](auto test) { return std::ranges::any_of(examples, test); };
    QSet<QStringView> seen;
    for (const Item &item : items) {
        if (item.kind != Item::Word || !item.ending.isEmpty())
            continue;
        const QStringView clue = item.clue.isEmpty() ? item.sentence : item.clue;
        const bool isRepeated = seen.contains(item.text);
        const bool isUnlike =
            wordsIn(item.text) > 2 * longest + 1
            || (isGarbled(item.text) && !someExample([](const Example &example) { return isGarbled(example.word); }));
        const bool hasLikeCase = someExample(
            [&](const Example &example) { return isCapitalised(example.word) == isCapitalised(item.text); });
        const bool hasLikeClue = someExample([&](const Example &example) {
            return example.clue.isEmpty() ? clue.isEmpty()
                                          : hasLetter(clue) == hasLetter(example.clue)
                                                && wordsIn(clue) > (wordsIn(example.clue) > 2 ? 1 : 0);
        });
        seen << item.text;
        fit.likeness += isUnlike || isRepeated ? -3
                                               : 4 - (hasLikeCase ? 0 : 2) - (hasLikeClue ? 0 : 3)
                                                     - (wordsIn(item.text) > longest + 1 ? 3 : 0);
        fit.isFlawless = fit.isFlawless && !isUnlike && !isRepeated && hasLikeClue;
    }
    return fit;
}

std::vector<FrameMatch> placesOf(const Example &example, const Page &page, std::span<const Row> lines)
{
    constexpr std::size_t nearLines = 12;
    constexpr qsizetype nearCharacters = 4000;
    const QRegularExpression word = patternFor(example.word);
    const QRegularExpression clue = example.clue.isEmpty() ? QRegularExpression() : patternFor(example.clue);
    std::vector<FrameMatch> places;
    for (const QStringView found : occurrencesOf(word, QStringView(page.text).mid(example.position), 200)) {
        const std::size_t line = lineAt(lines, found.begin());
        if (found.begin() < lines[line].text.begin() || found.end() > lines[line].text.end())
            continue;
        if (example.clue.isEmpty()) {
            places.push_back({line, line, found});
            continue;
        }
        const QStringView near = spanning(lines[line - std::min(line, nearLines)].text,
                                          lines[std::min(lines.size() - 1, line + nearLines)].text);
        const qsizetype offset = found.begin() - near.begin();
        for (const QStringView meaning : occurrencesOf(
                 clue, near.left(offset + nearCharacters).mid(std::max<qsizetype>(0, offset - nearCharacters)), 8))
            if (const std::size_t other = lineAt(lines, meaning.begin());
                (meaning.begin() >= found.end() || meaning.end() <= found.begin())
                && meaning.begin() >= lines[other].text.begin())
                places.push_back({std::min(line, other), std::max(line, other), found, meaning});
    }
    // Written in the same case, and set off from what is around it. A clue is more often after its word.
    std::ranges::stable_sort(places, {}, [&](const FrameMatch &place) {
        const QStringView text = lines[lineAt(lines, place.word.begin())].text;
        const bool isInPhrase = place.word.begin() - text.begin() > 1 && place.word.begin()[-2].isLetter()
                                && place.word.begin()[-1] == u' ';
        return std::tuple(place.word != example.word,
                          place.lastLine - place.firstLine + (isInPhrase ? 2 : 0)
                              + (!place.clue.isEmpty() && place.clue.begin() < place.word.begin() ? 2 : 0));
    });
    places.resize(std::min<std::size_t>(places.size(), example.position > 0 && example.clue.isEmpty() ? 1 : 3));
    return places;
}

std::vector<Frame> framesFor(std::span<const Row> lines, const FrameMatch &entry, const QList<Example> &examples,
                             bool isCorrection)
{
    const auto finds = [&](const Frame &frame) {
        return std::ranges::any_of(
            matchesOf(frame,
                      lines.subspan(entry.firstLine).first(std::min<std::size_t>(14, lines.size() - entry.firstLine))),
            [&](const FrameMatch &match) {
                return bareWord(match.word) == bareWord(entry.word) && match.clue == entry.clue;
            });
    };
    std::vector<Frame> frames;
    for (const Frame &manner : {Frame(), Frame{.seeksLabel = true}, Frame{.isFloating = true}}) {
        if ((manner.seeksLabel || manner.isFloating) && manner.seeksLabel == (entry.firstLine == entry.lastLine))
            continue;
        for (const Frame::Reach reach : {Frame::Turning, Frame::Nearest, Frame::Furthest}) {
            Frame frame = manner;
            frame.reach = reach;
            frame = frameAround(lines, entry, frame);
            if (reach == Frame::Turning && std::ranges::none_of(frame.steps, [](const Frame::Step &step) {
                    return step.kind == Frame::Step::Turn
                           && (!isLatin(step.text.front()) || step.text.front().isUpper()
                               || step.text.begin()[-2].isUpper());
                }))
                continue;
            for (Frame::Step &step : frame.steps)
                step.isLoose = step.isLoose
                               && !(isCorrection && step.kind == Frame::Step::Text
                                    && step.text.end() + 1 == entry.word.begin() && step.text.front().isLetter());
            tighten(frame, lines, examples);
            if (finds(frame)) {
                frames.push_back(frame);
                break;
            }
        }
    }
    return frames;
}

Items itemsOf(const std::vector<FrameMatch> &matches, std::span<const Row> lines)
{
    Items items;
    items.reserve(matches.size());
    for (const FrameMatch &match : matches)
        items.push_back({Item::Word, true, lines[match.firstLine].line, bareWord(match.word), match.clue});
    return items;
}

} // namespace lists
