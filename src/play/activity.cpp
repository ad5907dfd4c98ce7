#include "play/activity.h"

#include "play/services.h"

namespace play {

Activity::Activity(Services &services, core::GameKind page, QString kind)
    : m_services(services), m_page(page), m_kind(std::move(kind))
{
    connect(&services.players, &storage::PlayerDirectory::currentAboutToChange, this, &Activity::putAway);
    connect(&services.players, &storage::PlayerDirectory::currentChanged, this, &Activity::replaced);
    connect(&services.players, &storage::PlayerDirectory::testsChanged, this, &Activity::giveWayToTests);
}

Activity::~Activity()
{
    release();
}

const classroom::Player &Activity::player() const
{
    return m_services.players.current();
}

storage::Store &Activity::store() const
{
    return m_services.store;
}

void Activity::open()
{
    if (!isOpen() && !isLoading() && !player().id.isEmpty())
        openLast();
}

void Activity::show()
{
    m_services.navigator.show(*this);
}

void Activity::putAway()
{
    m_answered = ++m_requested;
    m_making.cancel();
    clear();
    release();
}

bool Activity::hasAny(const QSet<QString> &tested, const QStringList &words)
{
    return std::ranges::any_of(words, [&](const QString &word) { return tested.contains(words::banKey(word)); });
}

void Activity::giveWayToTests()
{
    store()
        .fetch([id = player().id](storage::Files &files) { return files.testedWords(id); })
        .then(this, [this](const QSet<QString> &tested) {
            if (!hasAny(tested, wordsInPlay()))
                return;
            putAway();
            Q_EMIT replaced();
        });
}

void Activity::claimSaves(storage::Files &files, const QString &playerId, const QString &kind,
                          const std::function<Fate(const QJsonObject &)> &judge)
{
    for (const auto &[key, json] : files.games.inProgress(playerId, kind))
        switch (json["id"] == key.gameId ? judge(json) : Fate::Broken) {
        case Fate::Kept: break;
        case Fate::Stale: files.games.discard(key); break;
        case Fate::Broken: files.games.reject(key); break;
        }
}

void Activity::save(const QJsonObject &json)
{
    m_slot = {player().id, m_kind, json["id"].toString()};
    store().enqueue([key = *m_slot, json](storage::Files &files) { files.games.save(key, json); });
}

void Activity::discard()
{
    if (const auto key = std::exchange(m_slot, std::nullopt))
        store().enqueue([key](storage::Files &files) { files.games.discard(*key); });
}

void Activity::release()
{
    if (const auto key = std::exchange(m_slot, std::nullopt))
        store().enqueue([key](storage::Files &files) { files.games.release(*key); });
}

void Activity::rememberChoices(const QJsonObject &choices)
{
    store().enqueue([id = player().id, kind = m_kind, choices](storage::Files &files) {
        files.progress.setChoices(id, kind, choices);
    });
}

} // namespace play
