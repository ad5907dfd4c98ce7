#pragma once

#include "battleship/ai/player.h"
#include "wordships/game.h"

#include <QJsonObject>

namespace play {

inline const QString shipsKind = QStringLiteral("words");

struct ShipsSetup {
    /// Each side's. An empty one is that player's current list.
    std::array<QString, 2> listIds = {};
    battleship::Level level = battleship::Level::Mate;
    QString secondPlayerId = {}; ///< Empty against the computer.

    QJsonObject toJson() const;
    static ShipsSetup from(const QJsonValue &json);
};

struct ShipsRecord {
    QString id;
    quint64 seed = 0;
    ShipsSetup setup;
    std::array<QString, 2> listTitles;
    wordships::Game game;

    QStringList words() const;
    bool isShared() const { return !setup.secondPlayerId.isEmpty(); }
    bool hasBegun() const { return !game.moves().empty(); }
    QJsonObject toJson() const;
    /// Replays the moves; nothing if they break the rules.
    static std::optional<ShipsRecord> from(const QJsonObject &json);
};

} // namespace play
