#include "lists/patterns/examples.h"

#include "lists/marks.h"
#include "lists/patterns/learning.h"
#include <algorithm>
#include <functional>

namespace lists {

namespace {

/// The lines around a place, of which the patterns are tried on no more.
struct Window {
    std::size_t first = 0;
    Rows lines = {};

    FrameMatch within(FrameMatch place) const
    {
        place.firstLine -= first;
        place.lastLine -= first;
        return place;
    }
};

Window windowAround(const Rows &lines, const FrameMatch &place)
{
    constexpr std::size_t reach = 60;
    constexpr qsizetype longestLine = 6000;
    Window window{place.firstLine < 2 * reach ? 0 : place.firstLine - reach};
    for (std::size_t index = window.first; index < std::min(lines.size(), place.lastLine + 2 * reach); ++index) {
        Row &row = window.lines.emplace_back(lines[index]);
        const qsizetype length = longestLine
                                 + (index >= place.firstLine && index <= place.lastLine
                                        ? std::max<qsizetype>(0, place.word.end() - row.text.begin())
                                        : 0);
        row.whole = row.whole.left(length + 2000);
        row.cells[0] = row.text = row.text.left(length);
    }
    return window;
}

/// The columns in which the examples stand.
Columns columnsShownBy(const Table &table, const Columns &guessed, const QList<Example> &examples, bool isGuess)
{
    Columns shown{.header = guessed.header};
    int found = 0;
    bool isCut = false;
    for (const Example &example : examples)
        for (const Row &row : table.rows) {
            const auto isWord = [&](QStringView cell) {
                return isSameText(bareWord(cell), example.word)
                       || std::ranges::any_of(
                           runIn(cell), [&](QStringView word) { return isSameText(bareWord(word), example.word); });
            };
            const auto *const word = std::ranges::find_if(row.cells, isWord);
            const auto *const clue = std::ranges::find_if(
                row.cells, [&](const QStringView &cell) { return &cell != word && isSameText(cell, example.clue); });
            if (word == row.cells.end() || (clue == row.cells.end() && !example.clue.isEmpty()))
                continue;
            if (shown.header && &row <= &table.rows[shown.header->row])
                shown.header.reset();
            shown.words << static_cast<int>(word - row.cells.begin());
            if (!example.clue.isEmpty())
                shown.clues << static_cast<int>(clue - row.cells.begin());
            ++found;
            isCut = isCut || row.filledCells() > 1;
            break;
        }
    for (QList<int> *role : {&shown.words, &shown.clues}) {
        std::ranges::sort(*role);
        role->erase(std::ranges::unique(*role).begin(), role->cend());
    }
    // Several columns of words are one list, until a second example in one of them says otherwise.
    const bool isNarrowed = shown.words.size() == 1 && (!isGuess || (found > 1 && !guessed.doubted.isEmpty()));
    // A cut that does nothing to the examples is not shown by them.
    if (!isGuess && !isCut && table.cut.way != Cut::Whole
        && !(table.cut.way == Cut::AtSign && table.cut.sign.isEmpty()))
        return {};
    if (guessed.words.size() > 1 && !isNarrowed && guessed.clues.isEmpty() == shown.clues.isEmpty()
        && std::ranges::includes(guessed.words, shown.words) && std::ranges::includes(guessed.clues, shown.clues))
        return {guessed.words, guessed.clues, -1, shown.header};
    if (shown.words == guessed.words && !shown.clues.isEmpty() && guessed.sentence >= 0) {
        shown.sentence = guessed.sentence;
        shown.clues.removeAll(guessed.sentence);
    }
    return shown;
}

/// Rows and columns change places, for a table with its words along one row and their meanings along another.
Table turned(Table table)
{
    Rows rows;
    for (const Row &row : std::span(table.rows).first(std::min<std::size_t>(table.rows.size(), 8)))
        for (qsizetype column = 0; column < row.cells.size() && row.cells.size() > 2; ++column) {
            if (column == std::ssize(rows))
                rows.push_back({row.line, Row::Plain, false, row.cells[column], row.cells[column]});
            rows[column].cells.append(row.cells[column]);
        }
    table.rows = std::move(rows);
    return table;
}

class Learner {
public:
    Learner(const Page &page, const Rows &lines, const Choices &choices)
        : m_page(page), m_lines(lines), m_choices(choices)
    {
    }

    /// The usual ways to cut a page come first, and are kept if they leave nothing unexplained.
    Items read(const std::vector<FrameMatch> &places)
    {
        const Window window = places.empty() ? Window{0, Rows(sampleOf(m_lines).begin(), sampleOf(m_lines).end())}
                                             : windowAround(m_lines, places.front());
        const std::vector<Cut> cuts = m_choices.separator.isEmpty() || m_page.isTable
                                          ? likelyCuts(m_page, m_lines)
                                          : std::vector{cutAt(m_choices.separator, m_page, m_lines)};
        for (const Cut &cut : cuts)
            if (!m_isSettled)
                tryCut(window, cut, &cut == &cuts.front(), false);
        if (!m_isSettled && m_lines.size() <= 8)
            tryCut(window, cuts.front(), false, true);
        for (const FrameMatch &place : m_isSettled ? std::vector<FrameMatch>() : places)
            tryFramesAround(place);
        return m_read ? m_read() : Items();
    }

private:
    /// Whether it is the best so far. A rarer pattern must be clearly the better, unless a label vouches for it.
    bool consider(const Items &items, const std::function<Items()> &read, bool isLabelled = false)
    {
        const Fit fit = fitOf(items, m_choices.examples);
        const int needed = isLabelled && !m_isLabelled ? 0 : m_best.likeness + std::abs(m_best.likeness) / 10;
        // Where one more example costs most of the entries, it is a correction and not another pattern.
        if (m_read
            && (fit <= Fit{m_best.explained, needed, true}
                || (m_best.explained > 0 && fit.explained > m_best.explained
                    && 20 * fit.likeness < 11 * m_best.likeness)))
            return false;
        std::tie(m_best, m_read, m_isLabelled) = std::tuple(fit, read, isLabelled);
        return true;
    }

    /// Each example is there, at worst with something beside its word that a correction can take off.
    bool onlyNeedsTrimming(const Items &items) const
    {
        return std::ranges::all_of(m_choices.examples, [&](const Example &example) {
            return std::ranges::any_of(items, [&](Item item) {
                const bool isPart =
                    item.text.endsWith(u' ' + example.word) || item.text.startsWith(example.word + u' ');
                item.text = isPart ? QStringView(example.word) : item.text;
                return explains(item, example);
            });
        });
    }

    void tryCut(const Window &window, const Cut &cut, bool isGuess, bool isTurned)
    {
        const auto tableOf = [this, cut, isTurned](Rows lines) {
            return isTurned ? turned(cutLines(m_page, std::move(lines), cut)) : cutLines(m_page, std::move(lines), cut);
        };
        const Table table = tableOf(window.lines);
        Columns guessed = guessColumns(
            m_page, window.first == 0 ? table : tableOf(Rows(sampleOf(m_lines).begin(), sampleOf(m_lines).end())));
        const auto header = guessed.header;
        guessed.header = window.first == 0 ? header : std::nullopt;
        for (Columns columns :
             {columnsShownBy(table, guessed, m_choices.examples, isGuess), isGuess ? guessed : Columns()})
            if (!columns.words.isEmpty() && !m_isSettled) {
                const Items items = itemsOf(table, columns, m_choices);
                columns.header = window.first == 0 ? columns.header : header;
                const auto entries = std::ranges::count(items, Item::Word, &Item::kind);
                const bool mayHaveLabels = columns.words.front() > 0 && cut.way != Cut::Delimiter;
                m_isSettled =
                    consider(items, [this, tableOf, columns] { return itemsOf(tableOf(m_lines), columns, m_choices); })
                    && m_best.explained > 0 && onlyNeedsTrimming(items) && entries > 2 && !mayHaveLabels
                    && unexplainedIn(items).isEmpty()
                    && ((isGuess && table.doubted.isEmpty() && columns.words == guessed.words
                         && guessed.doubted.isEmpty())
                        || (m_best.isFlawless && 2 * entries > std::ssize(items)));
            }
    }

    void tryFramesAround(const FrameMatch &place)
    {
        const Window window = windowAround(m_lines, place);
        const FrameMatch entry = window.within(place);
        const auto itemsIn = [this](const Frame &frame, const Rows &lines) {
            return itemsOf(tableOf(matchesOf(frame, lines), lines), {{0}, {1}}, m_choices);
        };
        const auto tryFrame = [&](Frame frame) {
            frame.phase = static_cast<int>(entry.firstLine % frame.every);
            const Items items = itemsIn(frame, window.lines);
            frame.phase = static_cast<int>(place.firstLine % frame.every);
            consider(items, [this, itemsIn, frame] { return itemsIn(frame, m_lines); }, frame.isLabelled);
        };
        for (const Frame &frame : framesFor(window.lines, entry, m_choices.examples, false)) {
            tryFrame(frame);
            Frame regular = frame;
            for (regular.placeInBlock = 0; regular.placeInBlock < static_cast<int>(entry.firstLine)
                                           && !window.lines[entry.firstLine - regular.placeInBlock].followsGap;)
                ++regular.placeInBlock;
            tryFrame(regular);
            for (regular.placeInBlock = -1, regular.every = 2; regular.every <= 6; ++regular.every)
                tryFrame(regular);
        }
    }

    const Page &m_page;
    const Rows &m_lines;
    const Choices &m_choices;
    Fit m_best;
    std::function<Items()> m_read;
    bool m_isLabelled = false;
    bool m_isSettled = false;
};

/// The new items take the places of those that they overlap, or are only added where there are none.
Items overlaid(const Items &items, Items more, bool replaces)
{
    const auto startOf = [](const Item &item) { return item.text.begin(); };
    const auto overlapping = [&](auto &among, const Item &item) {
        const auto found = std::ranges::upper_bound(among, item.text.end() - 1, {}, startOf);
        return found != among.begin() && found[-1].text.end() > item.text.begin() ? &found[-1] : nullptr;
    };
    std::erase_if(more, [&](const Item &item) {
        const Item *old = overlapping(items, item);
        return isGarbled(item.text)
               || (old != nullptr && old->kind == Item::Word
                   && (!replaces || (item.clue.isEmpty() && old->text == item.text)));
    });
    Items kept;
    std::ranges::copy_if(items, std::back_inserter(kept), [&](const Item &item) {
        const auto after = std::ranges::upper_bound(more, item.text.begin(), {}, startOf);
        const bool isClue = after != more.begin() && after[-1].clue.end() > item.text.begin()
                            && after[-1].clue.begin() < item.text.end();
        return overlapping(more, item) == nullptr && !isClue;
    });
    Items all;
    std::ranges::merge(kept, more, std::back_inserter(all), {}, startOf, startOf);
    return all;
}

} // namespace

core::Result<Items, Example> itemsLike(const Page &page, const Rows &lines, Choices choices)
{
    // A line that is left out may still be the example.
    const QList<int> dropped = choices.keptLines.keys(false);
    choices.keptLines.removeIf([](const auto &line) { return !line.value(); });
    if (lines.empty())
        return choices.examples.front();
    Items items = Learner(page, lines, choices).read(placesOf(choices.examples.front(), page, lines));
    const auto explained = [&](const Items &among) {
        return std::ranges::count_if(choices.examples, [&](const Example &example) {
            return std::ranges::any_of(among, [&](const Item &item) { return explains(item, example); });
        });
    };
    // An example that the pattern does not explain corrects every entry that is written as it is.
    for (const Example &example : choices.examples) {
        if (std::ranges::any_of(items, [&](const Item &item) { return explains(item, example); }))
            continue;
        const std::vector<FrameMatch> places = placesOf(example, page, lines);
        if (places.empty())
            return example;
        const Window window = windowAround(lines, places.front());
        Items others;
        for (const Frame &frame : framesFor(window.lines, window.within(places.front()), {example}, true))
            if (Items found = itemsOf(matchesOf(frame, lines), lines);
                others.empty() || fitOf(found, {example}) > fitOf(others, {example}))
                others = std::move(found);
        std::erase_if(others, [&](const Item &item) { return !fitOf({item}, choices.examples).isFlawless; });
        Items corrected = overlaid(items, others, true);
        if (explained(corrected) <= explained(items))
            corrected = overlaid(items, others, false);
        Item own{Item::Word, true, lines[places.front().firstLine].line, places.front().word, places.front().clue};
        std::erase_if(corrected, [&](const Item &item) {
            return item.text.begin() < own.text.end() && item.text.end() > own.text.begin();
        });
        corrected.insert(std::ranges::upper_bound(corrected, own.text.begin(), {},
                                                  [](const Item &item) { return item.text.begin(); }),
                         own);
        items = std::move(corrected);
    }
    for (Item &item : items)
        if (item.kind == Item::Word && dropped.contains(item.line))
            item = {Item::Dropped, true, item.line, item.text};
    return items;
}

} // namespace lists
