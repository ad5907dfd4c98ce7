#pragma once

#include "spelling/sitting.h"

#include <QJsonObject>

namespace play {

struct SpellingSetup {
    QString listId;
    spelling::Way way = spelling::Way::Learn;
    words::WordLevel level = words::WordLevel::Easy;
    QString listTitle = {};
    QString language = {};

    /// Only the dictionary has levels.
    bool asksAs(const SpellingSetup &other) const
    {
        return listId == other.listId && way == other.way && (level == other.level || !words::isDictionary(listId));
    }
    QJsonObject toJson() const;
    static SpellingSetup from(const QJsonValue &json);
};

struct SittingRecord {
    QString id;
    SpellingSetup setup;
    spelling::Sitting sitting;
    int picture = 0;     ///< Which one its words build.
    QString testId = {}; ///< If it is a test that a teacher opened.

    bool isClassTest() const { return !testId.isEmpty(); }
    /// Those that it may show.
    QStringList words() const;
    bool hasBegun() const { return !sitting.moves().empty(); }
    QJsonObject toJson() const;
    /// Replays the moves; nothing if they break the rules.
    static std::optional<SittingRecord> from(const QJsonObject &json);
    /// False if the moves cannot be made.
    bool replay(const std::vector<spelling::Sitting::Move> &moves);
};

} // namespace play
