#pragma once

#include "play/battleship/battleshipcontroller.h"
#include "play/hangman/hangmancontroller.h"
#include "play/network/session.h"
#include "play/puzzle/puzzlecontroller.h"
#include "play/spelling/spellingcontroller.h"
#include "storage/pinlock.h"

namespace play {

/// Everything behind the window, wired together. Only the main window and its commands see all of it.
struct AppModel {
    AppModel(const QString &folder, quint64 seed, const Timing &timing = {}, net::Link::Timing linkTiming = {});

    MatchController &controller(core::GameKind game);
    /// The interface's language, which is also that of a new player's first words.
    void setLanguage(const QString &language);

    storage::Store store;
    storage::Settings settings{store};
    storage::PlayerDirectory players{store, settings};
    storage::ListLibrary lists{store, settings};
    storage::PinLock pin{store};
    Feats feats{store, players};
    BattleshipController battleship;
    PuzzleController puzzle;
    HangmanController hangman;
    SpellingController spelling;
    Session session;
};

} // namespace play
