#include "lists/entries.h"

#include "core/count.h"
#include "lists/markers.h"
#include "lists/phrases.h"
#include "validation/input.h"
#include "words/alphabet.h"

#include <QHash>
#include <QSet>

namespace lists {
namespace {

constexpr qsizetype longestTitle = 80;
constexpr std::size_t mostGroups = 100;

std::optional<SkipReason> whyUnplayable(const QString &word)
{
    static const words::Alphabet alphabet;
    if (word.isEmpty())
        return SkipReason::NoWord;
    if (word.size() > qsizetype{3} * words::maxWordLetters)
        return SkipReason::TooLong;
    const std::size_t letters = alphabet.lettersOf(word).size();
    if (letters == 0)
        return SkipReason::NoLetters;
    return letters > words::maxWordLetters ? std::optional(SkipReason::TooLong) : std::nullopt;
}

SkipReason reasonFor(RowRole role)
{
    switch (role) {
    case RowRole::Heading: return SkipReason::Heading;
    case RowRole::ColumnNames: return SkipReason::ColumnNames;
    case RowRole::Note: return SkipReason::Sentence;
    case RowRole::Entry:
    case RowRole::Dropped: break;
    }
    return SkipReason::Dropped;
}

QString titleIn(QString heading)
{
    while (heading.startsWith(u'#') || heading.endsWith(u':'))
        heading = (heading.startsWith(u'#') ? heading.mid(1) : heading.chopped(1)).left(2 * longestTitle).trimmed();
    return validation::tidy(bareWord(heading)).left(longestTitle);
}

class Collector {
public:
    Collector(const Grid &grid, const Roles &roles)
        : m_grid(grid), m_roles(roles), m_words(roles.columnsThatAre(ColumnRole::Word)),
          m_clues(roles.columnsThatAre(ColumnRole::Clue))
    {
        m_found.list.language = grid.language;
        m_found.list.entries.reserve(grid.rows.size());
        m_known.reserve(core::countOf(grid.rows));
        for (int index = 0; index < core::countOf(grid.rows) && m_found.list.entries.size() <= maxListEntries
                            && m_found.skipped.size() <= maxListCells;
             ++index)
            addRow(index);
    }

    Entries finish()
    {
        const bool areAllGrouped = std::ranges::none_of(m_found.groups, &QString::isEmpty, &Group::title);
        if (m_found.groups.size() < 2 || m_found.groups.size() > mostGroups || !areAllGrouped)
            m_found.groups.clear();
        // The heading of the first group is no title for them all.
        const bool namesFirstGroup = !m_found.groups.empty() && m_found.groups.front().title == m_title;
        m_found.list.title = !m_grid.title.isEmpty() ? validation::tidy(m_grid.title).left(longestTitle)
                             : namesFirstGroup       ? QString()
                                                     : m_title;
        return std::move(m_found);
    }

private:
    void skip(int index, int column, SkipReason reason, const QString &text)
    {
        m_found.skipped.push_back({index, column, m_grid.rows[index].line, reason, text.left(200)});
    }

    void addRow(int index)
    {
        const Row &row = m_grid.rows[index];
        if (const RowRole role = m_roles.rows[index]; role != RowRole::Entry) {
            skip(index, -1, reasonFor(role), row.text());
            if (role == RowRole::Heading && !isAddressedToReader(row.text())) {
                m_heading = titleIn(row.text());
                m_title = m_title.isEmpty() && m_found.list.entries.empty() ? m_heading : m_title;
            }
            return;
        }
        bool hasWord = false;
        for (const int column : std::as_const(m_words)) {
            if (column >= row.cells.size())
                break;
            if (m_words.size() == 1 ? !row.cells[column].isEmpty() : hasLetter(row.cells[column])) {
                addWord(index, column);
                hasWord = true;
            }
        }
        if (!hasWord)
            skip(index, -1, SkipReason::NoWord, row.text());
    }

    /// Beside several columns of words, a clue belongs to the word on its left.
    QString clueFor(const Row &row, int column) const
    {
        if (m_words.size() == 1)
            return m_clues.isEmpty() ? QString() : row.cells.value(m_clues.front());
        const auto clue = std::ranges::upper_bound(m_clues, column);
        const auto nextWord = std::ranges::upper_bound(m_words, column);
        return clue != m_clues.end() && (nextWord == m_words.end() || *clue < *nextWord) ? row.cells.value(*clue)
                                                                                         : QString();
    }

    void addWord(int index, int column)
    {
        const Row &row = m_grid.rows[index];
        const bool isVerbatim = m_grid.shape == Grid::Verbatim;
        words::Entry entry{validation::tidy(isVerbatim ? row.cells[column] : bareWord(row.cells[column])),
                           validation::tidy(clueFor(row, column))};
        if (!isVerbatim && !hasLetter(entry.clue) && withoutAnswerLine(entry.clue).isEmpty())
            entry.clue.clear();
        if (const auto reason = whyUnplayable(entry.word))
            return skip(index, column, *reason, row.cells[column]);
        // A list that was stored with such a word keeps it.
        const bool isStored = isVerbatim && m_grid.encoding.isEmpty();
        if ((!isStored && entry.word.contains(QChar::ReplacementCharacter)) || !entry.word.isValidUtf16()
            || !entry.clue.isValidUtf16())
            return skip(index, column, SkipReason::Undecodable, entry.word);
        addToGroup(m_roles.columnsAreGroups && m_roles.header
                       ? titleIn(m_grid.rows[*m_roles.header].cells.value(column))
                       : m_heading,
                   entry);
        const qsizetype before = m_known.size();
        m_known.insert(entry.word.toCaseFolded());
        if (m_known.size() == before)
            skip(index, column, SkipReason::Duplicate, entry.word);
        else
            m_found.list.entries.push_back(std::move(entry));
    }

    /// A word that comes again in a later week belongs to that week too.
    void addToGroup(const QString &title, const words::Entry &entry)
    {
        std::vector<Group> &groups = m_found.groups;
        if (groups.size() > mostGroups || (!groups.empty() && groups.front().title.isEmpty()))
            return;
        const auto group = std::ranges::find(groups, title, &Group::title);
        Group &found = group != groups.end() ? *group : groups.emplace_back(Group{title, {}});
        if (const QString key = title + u'\t' + entry.word.toCaseFolded(); !m_grouped.contains(key)) {
            m_grouped << key;
            found.entries.push_back(entry);
        }
    }

    const Grid &m_grid;
    const Roles &m_roles;
    QList<int> m_words;
    QList<int> m_clues;
    QSet<QString> m_known;
    QSet<QString> m_grouped;
    QString m_heading;
    QString m_title;
    Entries m_found;
};

} // namespace

Entries collectEntries(const Grid &grid, const Roles &roles)
{
    return Collector(grid, roles).finish();
}

} // namespace lists
