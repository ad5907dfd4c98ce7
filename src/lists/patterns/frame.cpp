#include "lists/patterns/frame.h"

#include "lists/marks.h"
#include <algorithm>
#include <ranges>

namespace lists {

namespace {

using Step = Frame::Step;
using Steps = std::vector<Step>;

int caseOf(QChar letter)
{
    return !isLatin(letter) ? 2 : letter.isUpper() ? 1 : 0;
}

bool isOpen(const Step &step)
{
    return step.kind >= Step::Any;
}

bool isSign(const Step &step)
{
    return step.kind == Step::Wide || (step.kind == Step::Text && !isWordCharacter(step.text.front()));
}

Steps stepsOf(QStringView text)
{
    Steps steps;
    for (qsizetype at = 0; at < text.size();) {
        const QChar first = text[at];
        const auto isAlike = [&](QChar each) {
            return first == u' ' ? each == u' '
                                 : isWordCharacter(first) && isWordCharacter(each) && each.isDigit() == first.isDigit();
        };
        const qsizetype length = std::find_if_not(text.begin() + at + 1, text.end(), isAlike) - text.begin() - at;
        steps.push_back({first == u' '     ? (length > 1 ? Step::Wide : Step::Space)
                         : first.isDigit() ? Step::Number
                                           : Step::Text,
                         text.sliced(at, length), true});
        at += length;
    }
    return steps;
}

/// Holds fast what touches a piece: a sign with its spaces, or else the space.
template <std::ranges::view Edge> void holdEdge(Edge steps)
{
    for (Step &step : steps) {
        step.isLoose = step.kind != Step::Space && !isSign(step);
        if (step.kind != Step::Space)
            break;
    }
}

/// Only the steps near its ends can matter.
void append(Steps &steps, QStringView text, bool followsPiece, bool leadsToPiece)
{
    constexpr qsizetype nearest = 12;
    Steps more = stepsOf(text.size() > 2000 ? (leadsToPiece ? text.right(2000) : text.left(2000)) : text);
    if (std::ssize(more) > 2 * nearest)
        more.insert(more.erase(more.begin() + nearest, more.end() - nearest), {Step::Any});
    if (followsPiece)
        holdEdge(std::views::all(more));
    if (leadsToPiece)
        holdEdge(more | std::views::reverse);
    steps.insert(steps.end(), more.begin(), more.end());
}

/// Walks a frame's steps over the lines. It never goes back, so its time is linear.
class Matcher {
public:
    Matcher(const Frame &frame, std::span<const Row> lines) : m_frame(frame), m_lines(lines)
    {
        for (const Step &step : frame.steps)
            if (step.isLoose && isSign(step) && endsEntry(step))
                m_mayEndLine = m_steps.emplace_back(step).isLoose;
            else if (!step.isLoose && step.kind != Step::Any)
                m_steps.push_back(step);
            else if (step.kind != Step::Space && (m_steps.empty() || m_steps.back().kind != Step::Any))
                m_steps.push_back({Step::Any});
    }

    std::optional<FrameMatch> at(std::size_t line, qsizetype position, std::size_t firstStep = 0) const
    {
        FrameMatch match{line, line};
        for (auto step = m_steps.begin() + static_cast<qsizetype>(firstStep); step != m_steps.end();) {
            const QStringView text = m_lines[match.lastLine].text;
            if (step->kind == Step::Break) {
                position = 0;
                if (!passLines(match, *++step))
                    return std::nullopt;
                continue;
            }
            const Step *open = isOpen(*step) ? &*step++ : nullptr;
            const std::span<const Step> run(
                step, std::find_if(step, m_steps.end(), [](const Step &each) { return each.kind >= Step::Break; }));
            const auto [start, end] =
                open != nullptr ? find(run, text, position, *open) : std::pair(position, pass(run, text, position));
            if (end < 0)
                return std::nullopt;
            if (open != nullptr && open->kind != Step::Any) {
                (open->kind == Step::Word ? match.word : match.clue) =
                    text.sliced(position, start - position).trimmed();
                match.end = start;
            }
            position = end;
            step += std::ssize(run);
        }
        return hasLetter(match.word) ? std::optional(match) : std::nullopt;
    }

    /// The steps before its first piece.
    std::span<const Step> lead() const
    {
        return {m_steps.begin(), std::ranges::find_if(m_steps, [](const Step &step) { return step.kind > Step::Any; })};
    }

private:
    bool endsEntry(const Step &step) const
    {
        const auto last = std::ranges::find_if(m_frame.steps | std::views::reverse, [](const Step &each) {
                              return each.kind > Step::Any;
                          }).base();
        return &step == std::to_address(std::find_if(last, m_frame.steps.end(), [](const Step &each) {
            return each.kind != Step::Space;
        }));
    }

    bool passLines(FrameMatch &match, const Step &next) const
    {
        constexpr std::size_t furthest = 12;
        for (++match.lastLine; match.lastLine < m_lines.size() && match.lastLine - match.firstLine <= furthest;
             ++match.lastLine) {
            const Row &row = m_lines[match.lastLine];
            if (!m_frame.seeksLabel || pass({&next, 1}, row.text, 0) >= 0)
                return true;
            if (m_steps.front().kind == Step::Text
                    ? pass({m_steps.data(), 1}, row.text, 0) >= 0 && !isSign(m_steps.front())
                    : row.mark == m_frame.mark && row.mark != Row::Plain)
                break;
        }
        return false;
    }

    /// The position after the steps if they stand here, and else -1.
    static qsizetype pass(std::span<const Step> run, QStringView text, qsizetype at)
    {
        for (const Step &step : run) {
            const qsizetype start = at;
            while (at < text.size() && text[at] == u' ')
                ++at;
            const QStringView rest = text.sliced(at);
            qsizetype length = 0;
            bool holds = at - start >= (step.kind == Step::Wide ? 2 : 1);
            if (step.kind == Step::Text) {
                length = step.text.size();
                holds = rest.startsWith(step.text)
                        && (isSign(step)
                            || ((at == 0 || !text[at - 1].isLetter())
                                && (length == rest.size() || !rest[length].isLetter())));
            } else if (step.kind == Step::Number) {
                length = std::ranges::find_if_not(rest, [](QChar each) { return each.isDigit(); }) - rest.begin();
                holds = length > 0;
            } else if (step.kind == Step::Turn) {
                holds = !rest.isEmpty() && rest.front().isLetter() && caseOf(rest.front()) == caseOf(step.text.front())
                        && (holds || (at > 0 && isLatin(text[at - 1]) != isLatin(rest.front())));
            }
            if (!holds)
                return -1;
            at += length;
        }
        return at;
    }

    /// Where the steps that end an open one start, and where they end.
    std::pair<qsizetype, qsizetype> find(std::span<const Step> run, QStringView text, qsizetype from,
                                         const Step &open) const
    {
        const qsizetype limit = std::min<qsizetype>(text.size(), from + (open.kind == Step::Word ? 200 : 2000));
        if (run.empty())
            return {text.size(), text.size()};
        std::pair<qsizetype, qsizetype> found{-1, -1};
        const bool isSpace = run.size() == 1 && run.front().kind == Step::Space;
        int passed = open.kind == Step::Word && isSpace ? m_frame.wordCount : 1;
        for (qsizetype at = from + (open.kind == Step::Any ? 0 : 1); at <= limit; ++at)
            if (const qsizetype end = pass(run, text, at); end >= 0) {
                found = {at, end};
                if (--passed <= 0 && (m_frame.reach != Frame::Furthest || open.kind == Step::Word))
                    break;
            }
        const bool isLast = std::none_of(std::to_address(run.end()), m_steps.data() + m_steps.size(),
                                         [](const Step &step) { return step.kind > Step::Any; });
        return found.second < 0 && isLast && open.kind != Step::Any
                       && (m_mayEndLine || run.front().kind == Step::Turn || isSpace)
                   ? std::pair(text.size(), text.size())
                   : found;
    }

    const Frame &m_frame;
    std::span<const Row> m_lines;
    Steps m_steps;
    bool m_mayEndLine = false;
};

void addFloating(const Matcher &matcher, std::span<const Row> lines, std::size_t line, std::vector<FrameMatch> &matches)
{
    const std::span<const Step> lead = matcher.lead();
    const auto sign = std::ranges::find_if(lead | std::views::reverse, isSign);
    const QStringView text = lines[line].text;
    for (qsizetype at = 0; at >= 0 && at < text.size() && matches.size() <= maxListEntries;) {
        // The first of a line may lack what stands between the others.
        auto match = at == 0 && lead.size() <= 3 && sign != lead.rend() && !isAnyOf(sign->text.front(), u"\"'“«([<*")
                         ? matcher.at(line, 0, lead.size())
                         : std::nullopt;
        const auto isClean = [&] {
            return match && !isGarbled(match->word) && (sign == lead.rend() || !match->word.contains(sign->text));
        };
        match = isClean() ? match : matcher.at(line, at);
        if (isClean())
            matches.push_back(*match);
        at = isClean() && match->lastLine == line          ? std::max(at + 1, match->end)
             : lead.empty() || lead.front().text.isEmpty() ? -1
                                                           : text.indexOf(lead.front().text, at + 1);
    }
}

void wrapClues(std::vector<FrameMatch> &matches, std::span<const Row> lines)
{
    for (std::size_t index = 0; index < matches.size(); ++index) {
        FrameMatch &match = matches[index];
        const std::size_t end = index + 1 < matches.size() ? matches[index + 1].firstLine : lines.size();
        while (match.lastLine + 1 < end && !lines[match.lastLine + 1].followsGap && !match.clue.isEmpty())
            match.clue = spanning(match.clue, lines[++match.lastLine].text);
    }
}

} // namespace

Frame frameAround(std::span<const Row> lines, const FrameMatch &entry, Frame manner)
{
    Frame frame = std::move(manner);
    frame.mark = lines[entry.firstLine].mark;
    frame.wordCount = wordsIn(entry.word);
    frame.wraps = entry.clue.contains(u'\n');
    Steps pieces{{Step::Word, entry.word}};
    if (!entry.clue.isEmpty())
        pieces.insert(entry.clue.begin() < entry.word.begin() ? pieces.begin() : pieces.end(),
                      {Step::Clue, entry.clue.left(entry.clue.indexOf(u'\n')).trimmed()});
    Steps &steps = frame.steps;
    const Row *row = &lines[entry.firstLine];
    const QChar *done = row->text.begin();
    for (const Step &piece : pieces) {
        bool followsPiece = !steps.empty();
        for (; row->text.end() < piece.text.end(); done = (++row)->text.begin())
            if (followsPiece || !frame.seeksLabel) {
                followsPiece
                    ? append(steps, QStringView(done, row->text.end()), std::exchange(followsPiece, false), false)
                    : steps.push_back({Step::Any});
                steps.push_back({Step::Break});
            }
        const QStringView between(std::min(done, piece.text.begin()), piece.text.begin());
        const std::size_t first = steps.size();
        if (frame.reach == Frame::Turning && followsPiece && between.trimmed().isEmpty())
            steps.push_back({Step::Turn, piece.text});
        else
            append(steps, between, followsPiece, true);
        for (std::size_t index = first;
             frame.seeksLabel && !followsPiece && index < steps.size() && (index == first || isSign(steps[index - 1]));
             ++index)
            steps[index].isLoose = false;
        steps.push_back(piece);
        done = piece.text.end();
    }
    const QStringView after(done, row->text.end());
    Steps tail = stepsOf(after.left(60));
    tail.resize(std::min<std::size_t>(tail.size(), 6));
    const auto edge = std::ranges::find_if(tail, [](const Step &step) { return step.kind != Step::Space; });
    if (frame.isFloating) {
        // From the few steps before the entry, or else from the sign that comes after it.
        const auto first = std::ranges::find_if(steps, [](const Step &step) { return step.kind > Step::Any; });
        steps.erase(steps.begin(), first - std::min<qsizetype>(first - steps.begin(), 5));
        if (steps.front().kind > Step::Any && edge != tail.end())
            steps.insert(steps.begin(), {edge->kind, edge->text});
    }
    if (edge != tail.end() && !isSign(*edge))
        tail.front() = frame.reach == Frame::Turning ? Step{Step::Turn, edge->text} : Step{Step::Space};
    else if (edge != tail.end() && edge != tail.begin() && isAnyOf(edge->text.front(), u"-'’."))
        tail.front().isLoose = false;
    steps.insert(steps.end(), tail.begin(), tail.end());
    return frame;
}

std::vector<FrameMatch> matchesOf(const Frame &frame, std::span<const Row> lines)
{
    const Matcher matcher(frame, lines);
    std::vector<FrameMatch> matches;
    int place = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        place = line == 0 || lines[line].followsGap ? 0 : place + 1;
        if ((!matches.empty() && line <= matches.back().lastLine) || static_cast<int>(line % frame.every) != frame.phase
            || (frame.placeInBlock >= 0 && place != frame.placeInBlock))
            continue;
        if (frame.isFloating)
            addFloating(matcher, lines, line, matches);
        else if (const auto match = lines[line].mark == frame.mark ? matcher.at(line, 0) : std::nullopt)
            matches.push_back(*match);
    }
    if (frame.wraps)
        wrapClues(matches, lines);
    return matches;
}

Table tableOf(const std::vector<FrameMatch> &matches, std::span<const Row> lines)
{
    Table table{{}, Shape::Pairs, {Cut::Whole}};
    std::size_t next = 0;
    const auto setAside = [&](std::size_t end) {
        for (; next < end; ++next) {
            Row &row = table.rows.emplace_back(lines[next]);
            row.mark = row.mark == Row::Heading ? Row::Heading : Row::Aside;
        }
    };
    for (const FrameMatch &match : matches) {
        setAside(match.firstLine);
        const Row &line = lines[match.firstLine];
        table.rows.push_back({line.line,
                              line.mark == Row::Item ? Row::Item : Row::Plain,
                              line.followsGap && next == match.firstLine,
                              line.whole,
                              line.text,
                              {match.word, match.clue}});
        next = match.lastLine + 1;
    }
    setAside(lines.size());
    return table;
}

} // namespace lists
