#pragma once

#include "play/hangman/dealer.h"
#include "play/wordships/shipsrecord.h"
#include "storage/files.h"

namespace play {

/// A game, with what it needs of the data folder to be played. It is made on the store's thread.
struct ShipsDeal {
    std::optional<ShipsRecord> record = {};
    std::array<words::Recordings, 2> recordings = {};
    classroom::Player second = {}; ///< Without an id, if it is a guest or the computer.
    QStringList vocabulary = {};   ///< Every word that the computer's ships could be.
    std::vector<ListFailure> failures = {};
};

/// A list that cannot be played gives way to one for the player's age.
ShipsDeal dealShips(storage::Files &files, const classroom::Player &player, ShipsSetup setup, const QString &language,
                    spelling::Day today, core::Random random);
ShipsDeal resumeShips(storage::Files &files, const ShipsRecord &record);

} // namespace play
