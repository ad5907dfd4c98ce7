#include "play/pastimecontroller.h"

namespace play {

using storage::Files;

PastimeController::PastimeController(storage::Store &store, storage::PlayerDirectory &players, QString kind)
    : m_store(store), m_players(players), m_kind(std::move(kind))
{
    connect(&players, &storage::PlayerDirectory::currentAboutToChange, this, &PastimeController::putAway);
    connect(&players, &storage::PlayerDirectory::currentChanged, this, &PastimeController::replaced);
}

PastimeController::~PastimeController()
{
    release();
}

QJsonObject PastimeController::claimSave(Files &files, const QString &playerId, const QString &kind,
                                         const std::function<bool(const QJsonObject &)> &isWanted,
                                         const std::function<bool(const QJsonObject &)> &isStale)
{
    QJsonObject found;
    for (const auto &[key, json] : files.games.claimAll(playerId, kind)) {
        if (json["id"] != key.gameId)
            files.games.reject(key);
        else if (found.isEmpty() && isWanted(json))
            found = json;
        else if (isStale(json))
            files.games.discard(key);
        else
            files.games.release(key);
    }
    return found;
}

void PastimeController::save(const QJsonObject &json)
{
    m_claimed = {player().id, m_kind, json["id"].toString()};
    m_store.enqueue([key = *m_claimed, json](Files &files) { files.games.save(key, json); });
}

void PastimeController::discard()
{
    if (const auto key = std::exchange(m_claimed, std::nullopt))
        m_store.enqueue([key](Files &files) { files.games.discard(*key); });
}

void PastimeController::release()
{
    if (const auto key = std::exchange(m_claimed, std::nullopt))
        m_store.enqueue([key](Files &files) { files.games.release(*key); });
}

void PastimeController::putAway()
{
    m_answered = ++m_requested;
    release();
    clear();
}

} // namespace play
