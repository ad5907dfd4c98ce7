#pragma once

#include "play/backgroundjob.h"
#include "storage/store.h"

namespace play {

/// The skill that Review gives each of a player's games without hints. It takes a second or two a game, so it is worked
/// out when it is asked for, and kept.
class SkillLog : public QObject {
    Q_OBJECT

public:
    explicit SkillLog(storage::Store &store) : m_store(store) {}

    /// Follows this player from now on; nobody if the id is empty.
    void follow(const QString &playerId);

Q_SIGNALS:
    /// Percentages, oldest first. It comes again as more games are worked out.
    void found(const std::vector<double> &skills);

private:
    void catchUp();

    storage::Store &m_store;
    QString m_playerId;
    BackgroundJob m_reviewing;
};

} // namespace play
