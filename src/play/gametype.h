#pragma once

#include "play/match.h"

namespace play {

/// What saving and network play need to know of a game. All but makeMatch may run on any thread.
struct GameType {
    /// Replays the moves through the rules; null if they break them.
    SharedRecord (*readRecord)(const QJsonObject &json);
    bool (*isValidOffer)(const QJsonObject &setup);
    /// From a valid offer.
    SharedRecord (*newRemoteRecord)(const QJsonObject &setup, const Occupants &seats, Series series);
    std::shared_ptr<Match> (*makeMatch)(const Record &record, const Timing &timing);
};

const GameType &typeOf(core::GameKind game);

} // namespace play
