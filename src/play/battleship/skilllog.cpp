#include "play/battleship/skilllog.h"

#include "battleship/review.h"
#include "play/battleship/battlerecord.h"

namespace play {
namespace {

/// They sort by time.
QString keyOf(const Record &game)
{
    return QStringLiteral("%1-%2").arg(game.finishedAt, 14, 10, QChar(u'0')).arg(game.id);
}

int sideOf(const QString &playerId, const Record &game)
{
    return game.seats[0].playerId == playerId ? 0 : 1;
}

} // namespace

void SkillLog::follow(const QString &playerId)
{
    m_playerId = playerId;
    m_reviewing.cancel();
    if (!playerId.isEmpty())
        catchUp();
}

void SkillLog::catchUp()
{
    m_store
        .fetch([id = m_playerId](storage::Files &files) {
            const QJsonObject known = files.progress.skills(id);
            std::vector<double> skills;
            for (const QJsonValue skill : known)
                skills.push_back(skill.toDouble());
            for (const QJsonObject &json : files.games.finished(id, nameOf(core::GameKind::Battleship)))
                if (const auto game = BattleRecord::from(json); game && !known.contains(keyOf(*game))
                                                                && !game->hinted.at(sideOf(id, *game))
                                                                && !game->game.wasResigned())
                    return std::pair(skills, game);
            return std::pair(skills, std::optional<BattleRecord>());
        })
        .then(this, [this, id = m_playerId](const std::pair<std::vector<double>, std::optional<BattleRecord>> &read) {
            if (id != m_playerId)
                return;
            Q_EMIT found(read.first);
            if (!read.second)
                return;
            m_reviewing.start(
                [game = *read.second, id](const std::atomic_bool &cancelled) {
                    return battleship::reviewGame(game.game, sideOf(id, game), cancelled).skill;
                },
                [this, id, key = keyOf(*read.second)](double skill) {
                    m_store.enqueue([id, key, skill](storage::Files &files) {
                        files.progress.addSkill(id, key, std::round(1000 * skill) / 10);
                    });
                    catchUp();
                });
        });
}

} // namespace play
