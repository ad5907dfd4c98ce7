#include "lists/patterns/rowjudge.h"

#include "lists/marks.h"
#include "lists/vocabulary.h"
#include "words/clues.h"
#include <QHash>
#include <algorithm>
#include <array>

namespace lists {

namespace {

enum Trait : unsigned {
    Capital = 1U << 0,
    Phrase = 1U << 1,
    Long = 1U << 2,
    VeryLong = 1U << 3,
    Number = 1U << 4,
    Stop = 1U << 5,
    Comma = 1U << 6,
    Label = 1U << 7,
    Filled = 1U << 8, ///< With a clue, or a second word.
    Unfilled = 1U << 9,
    Marked = 1U << 10,
    Unmarked = 1U << 11,
    Repeated = 1U << 12,
    Run = 1U << 13,
};

/// How far each trait sets a row apart, where most rows lack it.
constexpr std::array<std::pair<Trait, int>, 12> weights{{{Capital, 1},
                                                         {Phrase, 1},
                                                         {Long, 1},
                                                         {VeryLong, 2},
                                                         {Number, 2},
                                                         {Stop, 2},
                                                         {Comma, 1},
                                                         {Label, 4},
                                                         {Filled, 1},
                                                         {Unfilled, 1},
                                                         {Unmarked, 2},
                                                         {Repeated, 1}}};
constexpr int leftOut = 3;
constexpr unsigned ofText = VeryLong | Number | Stop | Label | Repeated;

bool isNote(QStringView text)
{
    return soundsLikeNote(text) || isFormField(text) || wordsIn(text) > 7
           || (isAnyOf(text.back(), u".!?,:") && wordsIn(text) > (text.endsWith(u':') ? 4 : 0));
}

} // namespace

RowJudge::RowJudge(const Table &table, const Columns &columns, const QList<Example> &examples)
    : m_rows(table.rows), m_columns(columns), m_hasRuns(table.cut.way != Cut::Whole)
{
    m_traits.reserve(m_rows.size());
    for (const Row &row : m_rows)
        m_traits.push_back(traitsOf(row));
    std::vector<std::size_t> body;
    QHash<QStringView, std::size_t> firstWith;
    const std::size_t first = columns.header ? columns.header->row + 1 : 0;
    for (std::size_t index = first; index < first + sampleOf(m_rows, first).size(); ++index) {
        if (m_rows[index].mark <= Row::Item && hasLetter(cellOf(m_rows[index])))
            body.push_back(index);
        if (const auto before = firstWith.constFind(cellOf(m_rows[index])); before == firstWith.cend())
            firstWith.insert(cellOf(m_rows[index]), index);
        else if ((m_traits[index] & Capital) != 0 && (m_traits[index] & (Phrase | Filled)) != 0)
            for (const std::size_t same : {index, *before})
                m_traits[same] |= Repeated;
    }
    const auto share = [&](auto test) {
        return body.empty() ? 0
                            : static_cast<double>(std::ranges::count_if(body, test)) / static_cast<double>(body.size());
    };
    const auto having = [&](unsigned traits) {
        return share([&](std::size_t index) { return (m_traits[index] & traits) != 0; });
    };
    // What is plainly text has no say in how the words are written, and nor has what may be a heading.
    const auto isText = [&](std::size_t index) {
        const QStringView text = m_rows[index].text;
        return (m_traits[index] & ofText) != 0 || (isCapitalised(text) && isFormField(text))
               || ((m_traits[index] & (Phrase | Marked)) == Phrase
                   && (soundsLikeNote(text) || soundsLikeTitle(cellOf(m_rows[index]))));
    };
    if (share(isText) < 0.8)
        std::erase_if(body, isText);
    m_isSpaced = share([&](std::size_t index) { return m_rows[index].followsGap; }) > 0.5 && body.size() > 2;
    m_usual = (having(Marked) >= 0.5 || (having(Marked) == 0 && having(Run) >= 0.5) ? Marked : Unmarked)
              | (having(Filled) > 0.5 ? Filled : Unfilled);
    if (!m_isSpaced && body.size() > 3)
        std::erase_if(body, [&](std::size_t index) {
            return (m_traits[index] & (Marked | Run)) == 0 && (index == 0 || m_rows[index].followsGap);
        });
    m_usual |= having(Marked) == 0 ? Run : 0U;
    for (const Trait trait : {Capital, Phrase, Long, VeryLong, Number, Stop, Comma, Label, Filled})
        m_usual |= having(trait) > 0.3 && !(trait == Filled && (m_usual & Unfilled) != 0) ? trait : 0U;
    for (std::size_t index = 0; index < m_rows.size() && !examples.isEmpty(); ++index)
        if (std::ranges::count(examples, bareWord(cellOf(m_rows[index])), &Example::word) > 0)
            m_usual |= m_traits[index] & ~Marked;
    int blocks = 0;
    int headed = 0;
    for (std::size_t index = 0; index < sampleOf(m_rows).size(); ++index)
        if (opensBlock(index)) {
            ++blocks;
            headed += m_rows[index].mark == Row::Heading || (m_traits[index] & ~m_usual & Capital) != 0 ? 1 : 0;
        }
    m_hasHeadedBlocks =
        headed > 1 && 2 * headed > blocks && (having(Capital) == 0 || (m_usual & (Filled | Marked)) != 0);
}

QStringView RowJudge::cellOf(const Row &row) const
{
    for (const int column : m_columns.words)
        if (column >= row.cells.size() || !row.cells[column].isEmpty())
            return row.cell(column);
    return {};
}

unsigned RowJudge::traitsOf(const Row &row) const
{
    const QStringView cell = cellOf(row);
    const QStringView clue = row.cell(m_columns.clues.value(0, m_columns.sentence));
    const bool isFilled = m_columns.words.size() > 1 || (m_columns.clues.isEmpty() && m_columns.sentence < 0)
                              ? row.filledCells() > 1 && !(row.cell(1).startsWith(u'_') && row.cells.size() == 2)
                              : !withoutAnswerLine(clue).isEmpty() && !(clue.startsWith(u'_') && isFormField(row.text));
    unsigned traits = (isFilled ? Filled : Unfilled) | (row.mark == Row::Item ? Marked : Unmarked)
                      | (isCapitalised(cell) ? Capital : 0U);
    if (isOnlyLetters(cell))
        return traits;
    const Pieces run = m_hasRuns && !isFilled ? runIn(cell) : Pieces();
    const QStringView word = bareWord(run.isEmpty() ? cell : run[0]);
    const int words = wordsIn(word);
    if (word.isEmpty())
        return traits;
    const auto when = [&](bool holds, Trait trait) { traits |= holds ? trait : 0U; };
    when(!run.isEmpty(), Run);
    when(words > 1, Phrase);
    when(words > 3, Long);
    when(words > 6, VeryLong);
    when(words > 1 && std::ranges::any_of(word, [](QChar each) { return each.isDigit(); }), Number);
    when(words > 1 && !isFilled && isAnyOf(word.back(), u".!?") && (words > 3 || isCapitalised(word)), Stop);
    when(cell.endsWith(u',') && run.isEmpty() && isCapitalised(word), Comma);
    when(!isFilled
             && (cell.endsWith(u':') || cell.endsWith(u":**") || word.contains(u'@') || word.contains(u"__")
                 || word.contains(u'©')),
         Label);
    return traits;
}

int RowJudge::oddnessOf(std::size_t index) const
{
    unsigned odd = m_traits[index] & ~m_usual;
    if ((m_traits[index] & m_usual & Run) != 0)
        odd &= ~Unmarked;
    int oddness = 0;
    for (const auto &[trait, weight] : weights)
        oddness += (odd & trait) != 0 ? weight : 0;
    return oddness;
}

bool RowJudge::opensBlock(std::size_t index) const
{
    return (index == 0 || (m_rows[index].followsGap && !m_isSpaced)) && index + 1 < m_rows.size()
           && (m_isSpaced || !m_rows[index + 1].followsGap);
}

/// In a short block of which no line is like the list's. A single word is that only at the top.
bool RowJudge::standsApart(std::size_t index) const
{
    constexpr std::size_t longest = 5;
    std::size_t first = index;
    while (first > 0 && !m_rows[first].followsGap && index - first < longest)
        --first;
    std::size_t end = first;
    bool hasPhrase = !m_hasBegun;
    for (; end < m_rows.size() && (end == first || !m_rows[end].followsGap); ++end) {
        if (end - first == longest || (oddnessOf(end) == 0 && m_rows[end].mark <= Row::Item))
            return false;
        hasPhrase = hasPhrase || (m_traits[end] & (Phrase | Comma)) != 0;
    }
    return hasPhrase && !m_isSpaced && end - first < m_rows.size();
}

Item RowJudge::judgeShape(std::size_t index) const
{
    const Row &row = m_rows[index];
    const unsigned traits = m_traits[index];
    const unsigned odd = traits & ~m_usual;
    const int oddness = oddnessOf(index);
    const bool isAtEdge = !m_followsEntry || (row.followsGap && !m_isSpaced);
    const bool isPlainWord =
        (traits & (Phrase | Capital | Label)) == 0 && ((traits & Filled) == 0 || (odd & Unmarked) == 0);
    if (isPlainWord || (oddness == 0 && !isAtEdge && !isFormField(row.text)))
        return {};
    const QStringView word = bareWord(cellOf(row));
    const bool isField = (traits & (Capital | Marked)) == Capital && isFormField(row.text)
                         && ((m_usual & Filled) == 0 || wordsIn(row.cell(1)) < 2 || row.text.contains(u"__"));
    // "Words" names a column of them only at its top, and written otherwise.
    const bool namesColumn = !m_hasBegun && (odd & Capital) != 0 && (traits & (Filled | Run)) == 0
                             && columnNamed(word) == Term::Word && isTerm(word, Term::Title);
    const bool isNamed = (traits & (Phrase | Marked)) == Phrase && (isAtEdge || (odd & Capital) != 0)
                         && (soundsLikeTitle(word) || soundsLikeNote(row.text));
    const bool isApart = oddness > 0 && standsApart(index);
    int score = oddness + (isField ? 4 : 0) + (namesColumn ? 1 : 0) + (oddness > 0 && isAtEdge ? 1 : 0)
                + (oddness > 0 && isNamed ? 2 : 0) + (isApart ? 1 : 0)
                + (m_hasHeadedBlocks && opensBlock(index) && (odd & Capital) != 0 ? 1 : 0);
    score -= (traits & m_usual & Marked) != 0                                        ? 4
             : (traits & m_usual & Filled) != 0 && !isField && (odd & Unmarked) == 0 ? (isAtEdge ? 2 : 5)
                                                                                     : 0;
    const bool isSure = score > leftOut && (isAtEdge || oddness >= leftOut || isField);
    // "New York" is a name, but "Farm animals" may be a heading.
    const bool mayBeHeading =
        (isNamed && (oddness > 0 || (traits & Filled) == 0))
        || (score == leftOut - 1 && (odd & Capital) != 0
            && ((odd & Unfilled) != 0
                || ((odd & Phrase) != 0 && !isCapitalised(word.sliced(word.lastIndexOf(u' ') + 1)))));
    if ((score < leftOut && !mayBeHeading)
        || ((traits & Phrase) != 0 && (odd & ~(Phrase | Capital | Long)) == 0 && words::isBuiltInPhrase(word)))
        return {};
    return {score < leftOut                                                                    ? Item::Word
            : isNote(row.text) || (odd & Repeated) != 0 || (isApart && m_hasBegun && !isNamed) ? Item::Note
                                                                                               : Item::Heading,
            isSure};
}

Item RowJudge::judge(std::size_t index)
{
    const Row &row = m_rows[index];
    const auto &header = m_columns.header;
    Item item;
    // A closing formula and its comma open a signature, which is the rest of that block.
    if (row.followsGap)
        m_isInSignature = m_hasBegun && row.text.endsWith(u',') && isCapitalised(row.text)
                          && isTerm(row.text, Term::Letter) && m_rows.size() - index < 8;
    if (m_isInSignature)
        item.kind = Item::Note;
    else if (row.mark == Row::Names || (header && (index == header->row || (row.cells == m_rows[header->row].cells))))
        item = {Item::ColumnNames, !header || header->isSure};
    else if (row.mark == Row::Heading)
        item.kind = Item::Heading;
    else if (row.mark == Row::Aside)
        item.kind = soundsLikeTitle(row.text) && !isNote(row.text) ? Item::Heading : Item::Note;
    else if ((header && index < header->row)
             || (cellOf(row).isEmpty() && row.filledCells() == 1 && hasLetter(row.cell(0))))
        item.kind = isNote(row.text) ? Item::Note : Item::Heading;
    else if (header && index == header->row + 1 && cellOf(row).startsWith(u'(') && cellOf(row).endsWith(u')'))
        item.kind = Item::ColumnNames;
    else if (hasLetter(cellOf(row)))
        item = judgeShape(index);
    m_followsEntry = item.kind == Item::Word;
    m_hasBegun = m_hasBegun || m_followsEntry;
    return item;
}

} // namespace lists
