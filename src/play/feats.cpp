#include "play/feats.h"

namespace play {

using storage::Files;

Feats::Feats(storage::Store &store, const storage::PlayerDirectory &players) : m_store(store), m_players(players)
{
    connect(&store, &storage::Store::changedElsewhere, this, &Feats::read);
    connect(&players, &storage::PlayerDirectory::currentChanged, this, [this] {
        m_values = {};
        read();
    });
}

void Feats::read()
{
    m_store.fetch([id = m_players.current().id](Files &files) { return files.progress.feats(id); })
        .then(this, [this, id = m_players.current().id](const QJsonObject &stored) {
            if (id == m_players.current().id)
                merge(stored);
        });
}

void Feats::merge(const QJsonObject &values)
{
    const QJsonObject before = m_values;
    storage::keepGreater(m_values, values);
    if (m_values != before || before.isEmpty())
        Q_EMIT changed();
}

void Feats::raise(const QString &playerId, const QJsonObject &values)
{
    m_store.enqueue([playerId, values](Files &files) { files.progress.raiseFeats(playerId, values); });
    if (playerId == m_players.current().id)
        merge(values);
}

void Feats::recordStage(const QString &playerId, int stage, const battleship::Passage &passage)
{
    const battleship::Stage &played = battleship::stageNumbered(stage);
    raise(playerId, {{QStringLiteral("stars/%1").arg(stage), passage.starsIn(played)},
                     {"passed", passage.opensNext(played) ? stage : 0}});
}

void Feats::recordFive(QDate day, int found)
{
    raise(m_players.current().id, {{fivePrefix + day.toString(Qt::ISODate), found + 1}});
}

void Feats::recordPuzzle(QDate day, const QString &id)
{
    raise(m_players.current().id, {{"puzzle", 1}, {day.isValid() ? day.toString(Qt::ISODate) : solvedPrefix + id, 1}});
}

} // namespace play
