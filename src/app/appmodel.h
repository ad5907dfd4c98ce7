#pragma once

#include "play/battleship/battleshipcontroller.h"
#include "play/five/fivecontroller.h"
#include "play/hangman/hangmancontroller.h"
#include "play/network/session.h"
#include "play/puzzle/puzzlecontroller.h"
#include "play/spelling/spellingcontroller.h"
#include "play/wordships/shipscontroller.h"
#include "storage/classbook.h"
#include "storage/pinlock.h"

namespace app {

/// Everything behind the window, wired together. Nothing outside this folder sees all of it.
struct AppModel : play::Services {
    AppModel(const storage::Place &place, quint64 seed, const play::Timing &timing = {},
             net::Link::Timing linkTiming = {})
        : Services(place, seed, timing),
          session(store, players, std::bind_front(&AppModel::controller, this), timing, linkTiming)
    {
    }

    play::MatchController &controller(core::GameKind game)
    {
        return game == core::GameKind::Battleship ? static_cast<play::MatchController &>(battleship) : hangman;
    }

    storage::PinLock pin{store};
    storage::ClassBook book{store, players};
    play::BattleshipController &battleship = get<play::BattleshipController>();
    play::HangmanController &hangman = get<play::HangmanController>();
    play::PuzzleController &puzzle = get<play::PuzzleController>();
    play::SpellingController &spelling = get<play::SpellingController>();
    play::ShipsController &ships = get<play::ShipsController>();
    play::FiveController &five = get<play::FiveController>();
    play::Session session;
};

} // namespace app
