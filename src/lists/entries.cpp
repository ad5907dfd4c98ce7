#include "lists/entries.h"

#include "core/count.h"
#include "lists/csv.h"
#include "lists/marks.h"
#include "lists/vocabulary.h"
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
    if (word.size() <= words::maxWordLetters
        && std::ranges::all_of(word, [](QChar each) { return each >= u'a' && each <= u'z'; }))
        return std::nullopt;
    const std::size_t letters = alphabet.lettersOf(word).size();
    if (letters == 0)
        return SkipReason::NoLetters;
    return letters > words::maxWordLetters ? std::optional(SkipReason::TooLong) : std::nullopt;
}

SkipReason reasonFor(Item::Kind kind)
{
    switch (kind) {
    case Item::Heading: return SkipReason::Heading;
    case Item::ColumnNames: return SkipReason::ColumnNames;
    case Item::Note: return SkipReason::Sentence;
    case Item::NoWord: return SkipReason::NoWord;
    case Item::Word:
    case Item::Dropped: break;
    }
    return SkipReason::Dropped;
}

QString titleIn(QStringView heading)
{
    while (!heading.isEmpty() && isAnyOf(heading.front(), u"# ["))
        heading = heading.sliced(1).left(2 * longestTitle);
    return validation::tidy(bareWord(heading.chopped(heading.endsWith(u']') ? 1 : 0)).toString()).left(longestTitle);
}

class Collector {
public:
    Collector(const Page &page, const Items &items) : m_page(page)
    {
        m_found.list.language = page.language;
        m_found.list.entries.reserve(std::min<std::size_t>(items.size(), maxListEntries));
        m_known.reserve(static_cast<qsizetype>(m_found.list.entries.capacity()));
        for (const Item &item : items)
            if (m_found.list.entries.size() <= maxListEntries)
                item.kind == Item::Word ? addWord(item) : addOther(item);
        std::ranges::stable_sort(m_found.markings, {}, &Marking::start);
    }

    Entries finish()
    {
        const bool areAllGrouped = std::ranges::none_of(m_found.groups, &QString::isEmpty, &Group::title);
        if (m_found.groups.size() < 2 || m_found.groups.size() > mostGroups || !areAllGrouped)
            m_found.groups.clear();
        // The heading of the first group is no title for them all.
        const bool namesFirstGroup = !m_found.groups.empty() && m_found.groups.front().title == m_title;
        m_found.list.title = !m_page.title.isEmpty() ? validation::tidy(m_page.title).left(longestTitle)
                             : namesFirstGroup       ? QString()
                                                     : m_title;
        return std::move(m_found);
    }

private:
    void mark(const Item &item, QStringView text, Marking::Kind kind, SkipReason reason = {})
    {
        if (!text.isEmpty() && text.begin() - m_page.text.constData() < mostMarked)
            m_found.markings.push_back({text.begin() - m_page.text.constData(), text.size(), item.line, kind, reason});
    }

    void skip(const Item &item, SkipReason reason)
    {
        mark(item, item.text, Marking::LeftOut, reason);
        m_found.skipped.push_back({item.line, reason, item.text.left(200).toString().simplified()});
    }

    void addOther(const Item &item)
    {
        skip(item, reasonFor(item.kind));
        if (item.kind == Item::Heading && !soundsLikeNote(item.text)) {
            m_heading = titleIn(item.text);
            // A sentence or a form is no name for a child's page.
            if (m_title.isEmpty() && m_found.list.entries.empty() && wordsIn(m_heading) <= 8
                && !m_heading.contains(u"__"))
                m_title = m_heading;
        }
    }

    QString tidy(QStringView text) const
    {
        return text.isEmpty() ? QString()
                              : validation::tidy(m_page.styles.empty() && text.contains(u'"') ? withSingleQuotes(text)
                                                                                              : text.toString());
    }

    void addWord(const Item &item)
    {
        words::Entry entry{
            .word = tidy(item.text).append(item.ending), .clue = tidy(item.clue), .sentence = tidy(item.sentence)};
        if (const auto reason = whyUnplayable(entry.word))
            return skip(item, *reason);
        // A list that was stored with such a word keeps it.
        const bool isStored = m_page.shape == Shape::Verbatim && m_page.encoding.isEmpty();
        if ((!isStored && entry.word.contains(QChar::ReplacementCharacter)) || !entry.word.isValidUtf16()
            || !entry.clue.isValidUtf16() || !entry.sentence.isValidUtf16())
            return skip(item, SkipReason::Undecodable);
        addToGroup(item.group.isEmpty() ? m_heading : titleIn(item.group), entry);
        const qsizetype before = m_known.size();
        m_known.insert(entry.word.toCaseFolded());
        if (m_known.size() == before)
            return skip(item, SkipReason::Duplicate);
        mark(item, item.ending.isEmpty() ? item.text : item.ending, Marking::Word);
        mark(item, item.clue, Marking::Clue);
        mark(item, item.sentence, Marking::Sentence);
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

    const Page &m_page;
    QSet<QString> m_known;
    QSet<QString> m_grouped;
    QString m_heading;
    QString m_title;
    Entries m_found;
};

} // namespace

Entries collectEntries(const Page &page, const Items &items)
{
    return Collector(page, items).finish();
}

} // namespace lists
