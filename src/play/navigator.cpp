#include "play/navigator.h"

#include "core/names.h"

namespace play {

namespace {

QString shownKey(core::GameKind page)
{
    return QString::fromLatin1(nameOf(page)) + QStringLiteral("Pastime");
}

/// As data format 1 has it.
QString storedName(const Activity &activity)
{
    return activity.kind() == nameOf(activity.page()) ? QStringLiteral("none")
           : activity.kind() == u"spelling"           ? QStringLiteral("spell")
                                                      : activity.kind();
}

} // namespace

Navigator::Navigator(storage::Store &store, const storage::PlayerDirectory &players)
    : m_store(store), m_players(players)
{
    connect(&players, &storage::PlayerDirectory::currentChanged, this, [this] {
        m_shown.clear();
        for (const core::GameKind page : core::valuesOf<core::GameKind>())
            m_store
                .fetch([id = m_players.current().id, page](storage::Files &files) {
                    return files.progress.choices(id, shownKey(page));
                })
                .then(this, [this, id = m_players.current().id, page](const QJsonObject &stored) {
                    // What was chosen meanwhile stays.
                    if (id == m_players.current().id)
                        m_shown.try_emplace(page, stored["name"].toString());
                    Q_EMIT changed();
                });
    });
}

void Navigator::add(std::unique_ptr<Activity> activity)
{
    connect(activity.get(), &Activity::replaced, this, &Navigator::changed);
    m_all.push_back(std::move(activity));
}

Activity &Navigator::shown(core::GameKind page) const
{
    const QString name = m_shown.contains(page) ? m_shown.at(page) : QString();
    return **std::ranges::max_element(m_all, {}, [&](const std::unique_ptr<Activity> &activity) {
        return std::tuple(activity->page() == page, activity->isPressing(), storedName(*activity) == name);
    });
}

void Navigator::show(const Activity &activity)
{
    const QString name = storedName(activity);
    if (std::exchange(m_shown[activity.page()], name) != name && !m_players.current().id.isEmpty())
        m_store.enqueue([id = m_players.current().id, key = shownKey(activity.page()), name](storage::Files &files) {
            files.progress.setChoices(id, key, {{"name", name}});
        });
    Q_EMIT changed();
    Q_EMIT chosen(activity.page());
}

} // namespace play
