#pragma once

#include "hangman/five.h"

#include <QDate>
#include <QJsonObject>
#include <QStringList>

namespace play {

inline const QString fiveKind = QStringLiteral("five");

struct FiveRecord {
    QString id;
    QDate day;
    hangman::Five game;

    QStringList words() const;
    bool hasBegun() const { return !game.rounds().front().moves().empty(); }
    bool isUnderWay() const { return hasBegun() && !game.isOver(); }
    /// The words themselves are saved, so it opens whatever becomes of the lists.
    QJsonObject toJson() const;
    /// Replays the moves through the rules; nothing if they break them.
    static std::optional<FiveRecord> from(const QJsonObject &json);
};

} // namespace play
