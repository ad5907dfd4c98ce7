#pragma once

#include "battleship/puzzle/generator.h"
#include "battleship/puzzle/worksheet.h"

#include <QDate>
#include <QJsonObject>

namespace play {

inline const QString puzzleKind = QStringLiteral("puzzle");

/// A free puzzle, a day's or a stage's.
struct PuzzleChoice {
    int size = 6;
    battleship::puzzle::Grade grade = battleship::puzzle::Grade::Easy;
    QDate day = {};
    int stage = 0;

    static PuzzleChoice ofDay(QDate day);
    static PuzzleChoice ofStage(int stage);
    QJsonObject toJson() const;
    static PuzzleChoice from(const QJsonValue &json);
    bool operator==(const PuzzleChoice &) const = default;
};

struct PuzzleRecord {
    QString id;
    PuzzleChoice choice;
    battleship::puzzle::Worksheet sheet;
    int hints = 0;
    /// How long it has been in front of the player. Unknown for one that was begun in data format 1.
    std::optional<qint64> spentMs = 0;

    static QStringList words() { return {}; }
    bool hasBegun() const { return sheet.history().size() > 1; }
    /// The puzzle itself is saved, not its seed.
    QJsonObject toJson() const;
    static std::optional<PuzzleRecord> from(const QJsonObject &json);
};

} // namespace play
