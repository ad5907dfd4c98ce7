#pragma once

#include "hangman/spelling/sitting.h"

#include <QJsonObject>

namespace match {

struct SpellingSetup {
    QString listId;
    hangman::Way way = hangman::Way::Look;
    hangman::WordLevel level = hangman::WordLevel::Easy;
    QString listTitle = {};
    QString language = {};

    QJsonObject toJson() const;
    static SpellingSetup from(const QJsonValue &json);
};

struct SittingRecord {
    QString id;
    SpellingSetup setup;
    hangman::Sitting sitting;

    QJsonObject toJson() const;
    /// Replays the moves; nothing if they break the rules.
    static std::optional<SittingRecord> from(const QJsonObject &json);
};

} // namespace match
