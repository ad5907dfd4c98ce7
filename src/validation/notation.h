#pragma once

#include "battleship/observation.h"
#include "hangman/round.h"

#include <QJsonArray>
#include <QJsonObject>

/// How moves are written in saved games, on the network and in the engine protocol. Each reader checks its input.
namespace validation {

// "B7", "B7-B9 C1-C2", "B7 sunk B7-B9".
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

QJsonObject guessToJson(const hangman::Guess &guess);
QJsonObject answerToJson(const hangman::Guess &guess, const hangman::Answer &answer);
QJsonObject openingToJson(const hangman::Opening &opening);
std::optional<hangman::Guess> guessFrom(const QJsonValue &json);
std::optional<hangman::Answer> answerFrom(const QJsonValue &json);
/// Only the slots and the keyboard; the setup gives the rest.
std::optional<hangman::Opening> openingFrom(const QJsonValue &json);

} // namespace validation
