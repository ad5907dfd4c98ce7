#pragma once

#include "battleship/voyage.h"
#include "storage/playerdirectory.h"

#include <QDate>

namespace play {

/// What the current player has achieved in puzzles and on the voyage. Nothing here ever goes down.
class Feats : public QObject {
    Q_OBJECT

public:
    Feats(storage::Store &store, const storage::PlayerDirectory &players);

    int starsAt(int stage) const { return valueOf(QStringLiteral("stars/%1").arg(stage)); }
    bool isOpen(int stage) const { return stage <= valueOf(QStringLiteral("passed")) + 1; }
    void recordStage(const QString &playerId, int stage, const battleship::Passage &passage);

    bool hasSolvedAPuzzle() const { return valueOf(QStringLiteral("puzzle")) > 0; }
    bool hasSolved(QDate day) const { return valueOf(day.toString(Qt::ISODate)) > 0; }
    /// The days solved in a row up to today, or up to yesterday while today's is still to do.
    int runOfDays(QDate today) const;
    /// The day is invalid for a puzzle that is no day's.
    void recordPuzzle(QDate day);

Q_SIGNALS:
    void changed();

private:
    int valueOf(const QString &key) const { return m_values[key].toInt(); }
    void read();
    void raise(const QString &playerId, const QJsonObject &values);
    void merge(const QJsonObject &values);

    storage::Store &m_store;
    const storage::PlayerDirectory &m_players;
    QJsonObject m_values;
};

} // namespace play
