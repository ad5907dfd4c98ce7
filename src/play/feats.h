#pragma once

#include "battleship/voyage.h"
#include "play/achievements.h"
#include "storage/playerdirectory.h"

namespace play {

/// The current player's achievements, kept up to date.
class Feats : public QObject, public Achievements {
    Q_OBJECT

public:
    Feats(storage::Store &store, const storage::PlayerDirectory &players);

    void recordStage(const QString &playerId, int stage, const battleship::Passage &passage);
    /// The day is invalid for a puzzle that is no day's, which then counts by its id.
    void recordPuzzle(QDate day, const QString &id = {});
    void recordFive(QDate day, int found);

Q_SIGNALS:
    void changed();

private:
    void read();
    void raise(const QString &playerId, const QJsonObject &values);
    void merge(const QJsonObject &values);

    storage::Store &m_store;
    const storage::PlayerDirectory &m_players;
};

} // namespace play
