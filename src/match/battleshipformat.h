#pragma once

#include "battleship/ai/player.h"
#include "battleship/game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace match {

enum class Opponent { Computer, HandOver, BothHidden, Remote };

/// What a player chooses for a game of Battleship.
struct BattleshipSetup {
    battleship::Rules rules;
    Opponent opponent = Opponent::Computer;
    battleship::Level level = battleship::Level::Mate;
    QString secondPlayerId = {};

    QJsonObject toJson() const;
    static std::optional<BattleshipSetup> from(const QJsonValue &json);
};

// The notation shared by saved games, the network and the engine protocol: "B7", "B7-B9", "B7 sunk B7-B9".
QString notationOf(battleship::Cell cell);
QString notationOf(const battleship::Fleet &fleet);
QString notationOf(const battleship::Shot &shot);
std::optional<battleship::Cell> cellFrom(const QString &text);
std::optional<battleship::Fleet> fleetFrom(const QString &text);
std::optional<battleship::Shot> shotFrom(const QString &text);

QJsonArray cellsToJson(const std::vector<battleship::Cell> &cells);
QJsonArray shotsToJson(const std::vector<battleship::Shot> &shots);
std::optional<std::vector<battleship::Cell>> cellsFrom(const QJsonValue &json);
std::optional<std::vector<battleship::Shot>> shotsFrom(const QJsonValue &json);

} // namespace match
