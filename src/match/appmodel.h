#pragma once

#include "match/battleship/battleshipcontroller.h"
#include "match/hangman/hangmancontroller.h"
#include "match/network/session.h"
#include "match/pinlock.h"
#include "match/puzzle/puzzlecontroller.h"
#include "match/spelling/spellingcontroller.h"

namespace match {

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
    PinLock pin{store};
    Feats feats{store, players};
    BattleshipController battleship;
    PuzzleController puzzle;
    HangmanController hangman;
    SpellingController spelling;
    Session session;
};

} // namespace match
