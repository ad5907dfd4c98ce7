#pragma once

#include "storage/formatone.h"
#include "storage/topic.h"
#include <list>

namespace storage {

/// What every writer has recorded, after what format 1 left. It is the same in any order of arrival, and with any
/// duplicates.
class Journals {
public:
    explicit Journals(DataFolder &folder) : m_folder(folder), m_formatOne(folder) {}

    std::vector<Event> eventsOf(const QString &topic, const QString &subject);
    QStringList subjectsOf(const QString &topic);
    qint64 lastStampOf(const QString &topic, const QString &subject) { return read(topic).lastStampOf(subject); }
    /// It changes whenever the subject's events may have.
    qsizetype versionOf(const QString &topic, const QString &subject) { return read(topic).countOf(subject); }
    /// False while some of it is away or cannot be read, which is never the same as empty.
    bool isComplete(const QString &topic);
    /// One that has a stamp keeps it, and so takes its place among the earlier ones.
    void add(const QString &topic, Event event);

    /// Reads on in the topics that are in use. True if another writer has added to them.
    bool look();
    FormatOne &formatOne() { return m_formatOne; }

private:
    struct Open {
        QString name;
        Topic topic;
        bool isStale = true;
    };

    Topic &read(const QString &name);

    DataFolder &m_folder;
    FormatOne m_formatOne;
    std::list<Open> m_open; ///< The last to be used first.
    qint64 m_lastStamp = 0;
};

/// Keeps what was worked out from each subject's events, until there are more of them.
template <typename Value> class Memo {
public:
    Memo(Journals &journals, QString topic) : m_journals(journals), m_topic(std::move(topic)) {}

    template <typename Fold> const Value &of(const QString &subject, const Fold &fold)
    {
        const std::pair version(m_journals.versionOf(m_topic, subject), m_journals.formatOne().version());
        auto &[known, value] = m_values[subject];
        if (std::exchange(known, version) != version)
            value = fold(m_journals.eventsOf(m_topic, subject));
        return value;
    }

private:
    Journals &m_journals;
    QString m_topic;
    std::map<QString, std::pair<std::optional<std::pair<qsizetype, int>>, Value>> m_values;
};

} // namespace storage
