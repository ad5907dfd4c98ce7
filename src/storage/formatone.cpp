#include "storage/formatone.h"

#include "words/wordlist.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace storage {

namespace {

/// Its id follows from what it says, so every computer finds the same.
Event foundEvent(const QString &subject, const QByteArray &kind, const QJsonObject &data)
{
    return Event::of(subject, kind, data, QJsonDocument(data).toJson(QJsonDocument::Compact));
}

} // namespace

bool FormatOne::look()
{
    static const QRegularExpression playerId(QStringLiteral("^[0-9a-fx]+\\z"));
    QStringList players = m_players + m_folder.entries(QStringLiteral("players")).filter(playerId);
    QStringList lists = m_lists;
    const QStringList files = m_folder.entries(QStringLiteral("lists"));
    for (const QString &file : files) {
        // A sync service names a conflict copy after its file, whose name was twelve digits.
        static const QRegularExpression conflict(QStringLiteral("^([0-9a-f]{12})\\W.*\\.tsv\\z"));
        const QString original = conflict.match(file).captured(1);
        if (file.endsWith(u".tsv") && (original.isEmpty() || !files.contains(original + ".tsv")))
            lists << words::ownListPrefix + file.chopped(4);
    }
    for (QStringList *ids : {&players, &lists}) {
        ids->sort();
        ids->removeDuplicates();
    }
    const bool isBack = !std::exchange(m_wasThere, m_folder.isThere()) && m_folder.isThere();
    if (!isBack && players == m_players && lists == m_lists)
        return false;
    m_players = players;
    m_lists = lists;
    m_read.clear();
    ++m_version;
    return true;
}

QStringList FormatOne::subjectsOf(const QString &topic) const
{
    return topic == topics::lists ? m_lists : m_players;
}

std::vector<Event> FormatOne::eventsOf(const QString &topic, const QString &subject)
{
    if (subject != topics::everyone && !std::ranges::binary_search(subjectsOf(topic), subject))
        return {};
    // What is kept can still be played while the folder is away.
    if (!m_read.contains({topic, subject}))
        m_read[{topic, subject}] = read(topic, subject);
    return m_read[{topic, subject}];
}

std::vector<Event> FormatOne::read(const QString &topic, const QString &subject)
{
    if (subject == topics::everyone)
        return readClass();
    if (topic == topics::players)
        return readPlayer(subject);
    if (topic == topics::classroom) {
        const Loaded totals = m_folder.read(playerFolder(subject) + "/player.ini");
        const QJsonObject &stored = totals.content;
        return {
            foundEvent(subject, "player",
                       {{"name", totals.damage == Damage::Lost ? nameInSavedGames(subject) : stored["name"].toString()},
                        {"group", stored["group"].toString()},
                        {"face", stored["face"].toString("-1").toInt()},
                        {"beginner", stored["beginner"] == "true"}})};
    }
    const bool isList = topic == topics::lists;
    const Loaded loaded = m_folder.read(isList ? listFile(subject)
                                               : playerFolder(subject) + "/decks/" + topic.section(u'/', 1) + ".save");
    if (loaded.content.isEmpty() || loaded.damage == Damage::Newer)
        return {};
    return {foundEvent(subject, isList ? "text" : "deck", loaded.content)};
}

std::vector<Event> FormatOne::readClass()
{
    std::vector<Event> events;
    const QJsonArray set = m_folder.read(QStringLiteral("class.save")).content.value(u"set").toArray();
    for (const QJsonValue one : set)
        events.insert(events.begin(), foundEvent(topics::everyone, "set", one.toObject()));
    const Loaded pin = m_folder.read(QStringLiteral("pin.save"));
    if (pin.content.contains(u"hash") || pin.damage)
        events.push_back(foundEvent(topics::everyone, "pin",
                                    pin.content.contains(u"hash") ? pin.content : QJsonObject{{"unreadable", true}}));
    return events;
}

std::vector<Event> FormatOne::readPlayer(const QString &id)
{
    const QString folder = playerFolder(id);
    const QJsonObject totals = m_folder.read(folder + "/player.ini").content;
    std::vector<Event> events{
        foundEvent(id, "totals", totals), foundEvent(id, "choices", m_folder.read(folder + "/choices.save").content),
        foundEvent(id, "skills", m_folder.read(folder + "/finished/skill.save").content.value(u"skills").toObject())};
    QSet<QByteArray> seen;
    for (const QString &suffix : {copySuffix, QString()})
        for (const QByteArray &line :
             readWhole(m_folder.absolute(folder + "/history.jsonl" + suffix)).value_or(QByteArray()).split('\n'))
            if (!seen.contains(line) && line.trimmed().endsWith('}')) {
                seen << line;
                // The totals have counted it, unless they are lost.
                events.push_back({id, 0, checksumOf(line), totals.isEmpty() ? "result" : "counted", line.simplified()});
            }
    return events;
}

QString FormatOne::nameInSavedGames(const QString &id)
{
    for (const QString shelf : {"/playing", "/finished"})
        for (const QString &kind : m_folder.entries(playerFolder(id) + shelf)) {
            const QString folder = playerFolder(id) + shelf + u'/' + kind + u'/';
            for (const QString &name : m_folder.entries(folder).mid(0, 1))
                for (const QJsonArray seats = m_folder.read(folder + name).content.value(u"seats").toArray();
                     const QJsonValue seat : seats)
                    if (seat["player"] == id)
                        return seat["name"].toString();
        }
    return {};
}

QStringList FormatOne::listsPlayed(const QString &playerId)
{
    const QString folder = playerFolder(playerId) + QStringLiteral("/decks");
    QStringList ids;
    for (const QString &name : m_folder.entries(folder))
        ids << m_folder.read(folder + u'/' + name).content.value(u"list").toString();
    return ids;
}

QStringList FormatOne::pathsOf(const QString &subject) const
{
    if (!subject.startsWith(words::ownListPrefix))
        return {playerFolder(subject)};
    QStringList paths{listFile(subject)};
    for (const QString &id : m_players)
        paths << playerFolder(id) + "/decks/" + topics::triesOn(subject).section(u'/', 1) + ".save";
    return paths;
}

} // namespace storage
