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

/// The keys of all the setups that this program acts on.
QStringList knownRules();
/// Whether a program that knows these would act on all that the setup asks for. One that names none knows the first
/// ones.
bool isUnderstood(const QJsonObject &setup, QStringList known);

} // namespace play
