#pragma once

#include "storage/playerdirectory.h"

namespace play {

/// Something that one player does alone and that is not a match. It is saved after every move, and claimed like a game.
class PastimeController : public QObject {
    Q_OBJECT

public:
    ~PastimeController() override;

    const classroom::Player &player() const { return m_players.current(); }
    bool isLoading() const { return m_answered != m_requested; }

Q_SIGNALS:
    /// Another has taken its place, or there is none for the moment.
    void replaced();
    void changed();

protected:
    PastimeController(storage::Store &store, storage::PlayerDirectory &players, QString kind);

    /// Lets go of what is being played. Then `work` runs on the store's thread and `done` here, unless something else
    /// has been asked for by then.
    template <typename Work, typename Done> void request(const Work &work, const Done &done)
    {
        putAway();
        m_store.fetch(work, this, [this, done, pending = ++m_requested](const auto &result) {
            if (pending != m_requested)
                return;
            m_answered = pending;
            done(result);
            Q_EMIT replaced();
        });
    }

    /// The player's latest save that is wanted, or an empty object. `isStale` ones are thrown away.
    static QJsonObject claimSave(storage::Files &files, const QString &playerId, const QString &kind,
                                 const std::function<bool(const QJsonObject &)> &isWanted,
                                 const std::function<bool(const QJsonObject &)> &isStale);
    /// The object has an "id".
    void save(const QJsonObject &json);
    void discard();
    void putAway();
    /// Drops what is being played from memory.
    virtual void clear() = 0;

    storage::Store &store() const { return m_store; }
    const QString &kind() const { return m_kind; }

private:
    void release();

    storage::Store &m_store;
    storage::PlayerDirectory &m_players;
    QString m_kind;
    std::optional<storage::SaveKey> m_claimed;
    int m_requested = 0;
    int m_answered = 0;
};

} // namespace play
