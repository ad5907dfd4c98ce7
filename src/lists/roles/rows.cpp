#include "core/count.h"
#include "lists/markers.h"
#include "lists/phrases.h"
#include "lists/roles/roles.h"

#include <QHash>

namespace lists {
namespace {

struct Judgement {
    RowRole role = RowRole::Entry;
    bool isSure = true;
};

/// Tells the rows of a list from those around it, by how most of the rows are written.
class RowJudge {
public:
    RowJudge(const Grid &grid, const Roles &roles)
        : m_rows(grid.rows), m_header(roles.header), m_words(roles.columnsThatAre(ColumnRole::Word)),
          m_clues(roles.columnsThatAre(ColumnRole::Clue))
    {
        std::vector<const Row *> body;
        for (const Row &row : sampleOf(m_rows, m_header ? *m_header + 1 : 0))
            if (row.mark <= Row::Item && hasLetter(wordOf(row)))
                body.push_back(&row);
        const auto share = [&](auto test) {
            return body.empty() ? 0 : static_cast<double>(std::ranges::count_if(body, test)) / core::countOf(body);
        };
        m_hasSentences =
            share([&](const Row *row) { return wordsIn(wordOf(*row)) <= 2 && !isSurroundingText(wordOf(*row)); }) < 0.2
            && share([&](const Row *row) { return wordsIn(wordOf(*row)) > 2; }) > 0.6;
        if (!m_hasSentences)
            std::erase_if(body, [&](const Row *row) { return isSurroundingText(wordOf(*row)); });
        m_isMarked = share([](const Row *row) { return row->mark == Row::Item; }) >= 0.5;
        m_isFilled = share([&](const Row *row) { return isFilledIn(*row); }) > 0.5;
        m_isSpaced = share([](const Row *row) { return row->followsGap; }) > 0.5;
        // What opens a block may be a heading, so it has no say in how the words are written.
        if (!m_isSpaced && body.size() > 3)
            std::erase_if(body, [&](const Row *row) {
                return row->mark != Row::Item && (row->followsGap || row == &m_rows.front());
            });
        m_isLowerCase = share([&](const Row *row) { return !isCapitalised(wordOf(*row)); }) >= 0.7;
        m_hasSingleWords = share([&](const Row *row) { return wordsIn(wordOf(*row)) == 1; }) >= 0.7;
        for (std::size_t index = 0; index < sampleOf(m_rows).size(); ++index) {
            ++m_repeats[m_rows[index].text()];
            m_blocks += opensBlock(index) ? 1 : 0;
            m_headedBlocks +=
                opensBlock(index) && (m_rows[index].mark == Row::Heading || isUnlikeTheRest(m_rows[index])) ? 1 : 0;
        }
    }

    Judgement judge(std::size_t index)
    {
        const Judgement judged = roleOf(index);
        m_hasBegun = m_hasBegun || judged.role == RowRole::Entry;
        m_previous = judged.role;
        return judged;
    }

private:
    static bool isCapitalised(const QString &text) { return !text.isEmpty() && text.front().isUpper(); }

    QString wordOf(const Row &row) const
    {
        for (const int column : m_words) {
            if (column >= row.cells.size())
                break;
            if (!row.cells[column].isEmpty())
                return bareWord(row.cells[column]);
        }
        return {};
    }

    /// With a clue, or a second word.
    bool isFilledIn(const Row &row) const
    {
        return row.filledCells() > 1 && (!m_clues.isEmpty() || m_words.size() > 1);
    }

    bool opensBlock(std::size_t index) const
    {
        return (index == 0 || m_rows[index].followsGap) && index + 1 < m_rows.size() && !m_rows[index + 1].followsGap;
    }

    bool isUnlikeTheRest(const Row &row) const
    {
        const QString text = row.firstFilled();
        return row.mark != Row::Item && row.filledCells() == 1
               && (m_isMarked || m_isFilled || (m_isLowerCase && isCapitalised(text))
                   || (m_hasSingleWords && wordsIn(text) > 1 && isCapitalised(text)));
    }

    static RowRole roleOfText(const QString &text)
    {
        const bool isNote = isAddressedToReader(text) || isFormField(text) || isSentence(text) || isSignOff(text)
                            || (isPageFurniture(text) && !soundsLikeTitle(text));
        return isNote || (text.endsWith(u':') && wordsIn(text) > 4) ? RowRole::Note : RowRole::Heading;
    }

    Judgement roleOf(std::size_t index)
    {
        const Row &row = m_rows[index];
        if (m_header && (index == *m_header || row.cells == m_rows[*m_header].cells))
            return {RowRole::ColumnNames};
        if (row.mark == Row::Heading)
            return {RowRole::Heading};
        if (row.mark == Row::Aside || (m_header && index < *m_header))
            return {row.mark != Row::Aside || soundsLikeTitle(row.text()) ? roleOfText(row.text()) : RowRole::Note};
        const QString word = wordOf(row);
        if (m_isSignedOff)
            return {RowRole::Note};
        if (isOnlyLetters(word) && !word.isEmpty()
            && (isFilledIn(row) ? m_isFilled : m_hasBegun && !isCapitalised(word)))
            return {};
        if (!hasLetter(row.text()))
            return {};
        if (m_hasBegun && m_rows.size() - index <= 8 && row.mark != Row::Item && isSignOff(row.text())
            && (row.followsGap || m_previous != RowRole::Entry || !row.text().back().isLetter()
                || (m_isLowerCase && wordsIn(word) > 1))) {
            m_isSignedOff = !m_isSpaced || m_isLowerCase;
            return {m_isSignedOff ? RowRole::Note : RowRole::Entry, m_isSignedOff};
        }
        if (word.isEmpty())
            return {row.filledCells() == 1 && wordsIn(row.text()) <= 6 && row.cells.front() == row.firstFilled()
                        ? roleOfText(row.text())
                        : RowRole::Entry};
        if (m_header && index == *m_header + 1 && word.startsWith(u'('))
            return {RowRole::ColumnNames};
        if (const bool isEntry = m_hasSentences ? !word.endsWith(u':') && !soundsLikeTitle(word.left(24))
                                                      && !isAddressedToReader(word) && !isFormField(word)
                                                : !isSurroundingText(word);
            !isEntry)
            return {roleOfText(isFormField(word) ? word : row.text())};
        return isFilledIn(row) ? roleOfFilledRow(row, word) : roleOfLoneCell(index, word);
    }

    /// A heading or a footer may have a dash in it too.
    Judgement roleOfFilledRow(const Row &row, const QString &word) const
    {
        if (row.mark == Row::Item || !isCapitalised(word) || row.filledCells() > 2)
            return {};
        if (!m_hasBegun && wordsIn(word) > 1 && wordsIn(row.text()) <= 6 && soundsLikeTitle(row.text()))
            return {RowRole::Heading};
        const bool isRepeated = m_repeats.value(row.text()) > 1;
        if (!m_isFilled && (m_isLowerCase || (isRepeated && wordsIn(word) > 1)))
            return {m_hasBegun ? RowRole::Note : RowRole::Heading, isRepeated};
        return {};
    }

    Judgement roleOfLoneCell(std::size_t index, const QString &word) const
    {
        const Row &row = m_rows[index];
        const int words = wordsIn(word);
        const bool isLast = index + 1 == m_rows.size();
        const bool isOutlier =
            m_hasSingleWords
            && (words > 3
                || (words > 1 && std::ranges::any_of(word, [](QChar character) { return character.isDigit(); })));
        if (row.mark == Row::Item)
            return isOutlier ? Judgement{isCapitalised(word) ? RowRole::Note : RowRole::Entry, false} : Judgement();
        // "answer" and "word" may just as well open a plain list; a heading is capitalised or the usual export's.
        if (!m_hasBegun && !isLast && columnNamed(word) == ColumnName::Word
            && ((isCapitalised(word) && (m_isLowerCase || (word != u"Look" && word != u"Read"))) || word == u"word"
                || word == u"words"))
            return {RowRole::ColumnNames, word != u"word"};
        if (words > 1 && isCapitalised(word) && m_repeats.value(row.text()) > 1 && isUnlikeTheRest(row))
            return {RowRole::Note};
        const bool isSetApart = !m_isSpaced && (index == 0 || row.followsGap || m_previous != RowRole::Entry)
                                && (isLast || m_rows[index + 1].followsGap);
        if (!m_hasBegun && isSetApart && !isLast && isCapitalised(word))
            return {RowRole::Heading};
        if (!isUnlikeTheRest(row) || (!isCapitalised(word) && words < 3))
            return {RowRole::Entry, !isOutlier};
        if (isOutlier || (isSetApart && words > 1))
            return {m_hasBegun && (isLast || words > 3) ? RowRole::Note : RowRole::Heading,
                    m_isMarked || m_isFilled || isSetApart};
        const bool leadsItems = !isLast && m_isMarked && m_rows[index + 1].mark == Row::Item;
        const bool isAmongHeadings =
            opensBlock(index) && m_headedBlocks > 1 && 2 * m_headedBlocks > m_blocks && !m_isSpaced;
        if (leadsItems || isAmongHeadings)
            return {RowRole::Heading, leadsItems && (words > 1 || index == 0 || row.followsGap)};
        // "New York" is a name, but "Farm animals" may be a heading.
        const bool isName = words == 1 || isCapitalised(word.section(u' ', -1));
        if (isName && !m_hasSingleWords && !m_isMarked && !m_isFilled)
            return {};
        if (m_isMarked || isSetApart
            || (words > 1 && (!m_hasBegun || m_previous != RowRole::Entry || (row.followsGap && !m_isSpaced))
                && (m_isLowerCase || m_isFilled)))
            return {isLast || m_previous == RowRole::Note ? RowRole::Note : RowRole::Heading, false};
        return {RowRole::Entry, isName && !m_isFilled};
    }

    const std::vector<Row> &m_rows;
    std::optional<std::size_t> m_header;
    QList<int> m_words;
    QList<int> m_clues;
    QHash<QString, int> m_repeats;
    int m_blocks = 0;
    int m_headedBlocks = 0;
    bool m_hasSentences = false;
    bool m_isMarked = false;
    bool m_isFilled = false;
    bool m_isSpaced = false;
    bool m_isLowerCase = false;
    bool m_hasSingleWords = false;

    bool m_hasBegun = false;
    bool m_isSignedOff = false;
    RowRole m_previous = RowRole::Entry;
};

std::optional<bool> chosenFor(const Choices &choices, int index, const Row &row)
{
    if (choices.keptRows.contains(index))
        return choices.keptRows[index];
    return choices.keptLines.contains(row.line) ? std::optional(choices.keptLines[row.line]) : std::nullopt;
}

} // namespace

void assignRows(const Grid &grid, const Choices &choices, Roles &roles)
{
    RowJudge judge(grid, roles);
    Doubt skipped{Doubt::Skipped};
    Doubt kept{Doubt::Kept};
    std::erase_if(roles.doubts, [&](const Doubt &doubt) {
        return !doubt.rows.isEmpty() && chosenFor(choices, doubt.rows[0], grid.rows[doubt.rows[0]]);
    });
    roles.rows.reserve(grid.rows.size());
    for (int index = 0; index < core::countOf(grid.rows); ++index) {
        const Row &row = grid.rows[index];
        Judgement judged = grid.shape == Grid::Verbatim
                               ? Judgement{row.mark == Row::Aside ? RowRole::ColumnNames : RowRole::Entry}
                               : judge.judge(index);
        if (const auto isKept = chosenFor(choices, index, row))
            judged = {*isKept ? RowRole::Entry : judged.role == RowRole::Entry ? RowRole::Dropped : judged.role};
        roles.rows.push_back(judged.role);
        if (Doubt &doubt = judged.role == RowRole::Entry ? kept : skipped; !judged.isSure) {
            doubt.example = doubt.rows.isEmpty() ? row.text() : doubt.example;
            doubt.rows << index;
        }
    }
    for (const Doubt &doubt : {skipped, kept})
        if (!doubt.rows.isEmpty())
            roles.doubts.push_back(doubt);
}

} // namespace lists
