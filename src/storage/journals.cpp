#include "storage/journals.h"
#include <QRegularExpression>

namespace storage {

Topic &Journals::read(const QString &name)
{
    constexpr qsizetype mostBytesOfTries = 8'000'000;
    if (const auto open = std::ranges::find(m_open, name, &Open::name); open != m_open.end()) {
        m_open.splice(m_open.begin(), m_open, open);
    } else {
        // A year of tries is large, so only the lists that were used last stay in memory.
        qsizetype bytes = 0;
        if (m_folder.isThere() && !m_folder.place().isReadOnly)
            m_open.remove_if([&](const Open &each) {
                return topics::isOfTries(each.name) && (bytes += each.topic.bytes()) > mostBytesOfTries;
            });
        m_open.push_front({name, Topic(m_folder, name)});
        m_open.front().topic.take(m_folder.waitingLines(Topic::journalOf(name)));
    }
    if (std::exchange(m_open.front().isStale, false))
        m_open.front().topic.catchUp();
    return m_open.front().topic;
}

bool Journals::look()
{
    constexpr int mostListsFollowed = 2;
    const bool wasThere = m_folder.isThere();
    m_folder.look();
    bool hasNews = m_formatOne.look() || wasThere != m_folder.isThere();
    for (int lists = 0; Open & open : m_open) {
        open.isStale = topics::isOfTries(open.name) && ++lists > mostListsFollowed;
        hasNews = (!open.isStale && open.topic.catchUp()) || hasNews;
    }
    return hasNews;
}

std::vector<Event> Journals::eventsOf(const QString &topic, const QString &subject)
{
    std::vector<Event> events = m_formatOne.eventsOf(topic, subject);
    std::ranges::move(read(topic).eventsOf(subject), std::back_inserter(events));
    return events;
}

QStringList Journals::subjectsOf(const QString &topic)
{
    QStringList subjects = m_formatOne.subjectsOf(topic) + read(topic).subjects();
    // A subject becomes part of a path, and anyone who shares the folder can write one.
    static const QRegularExpression valid(QStringLiteral("^(\\*|[0-9a-fx]+|own/[^/\\\\]+)\\z"));
    subjects = subjects.filter(valid);
    subjects.sort();
    subjects.removeDuplicates();
    return subjects;
}

bool Journals::isComplete(const QString &topic)
{
    return read(topic).isComplete() && (m_folder.isThere() || !subjectsOf(topic).isEmpty());
}

void Journals::add(const QString &topic, Event event)
{
    Topic &open = read(topic);
    if (event.stamp == 0)
        m_lastStamp = event.stamp =
            std::max({m_folder.place().now(), m_lastStamp + 1, open.lastStampOf(event.subject) + 1});
    open.take(event.line());
    m_folder.append(Topic::journalOf(topic), event.line());
}

} // namespace storage
