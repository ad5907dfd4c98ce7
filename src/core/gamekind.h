#pragma once

#include "core/names.h"

namespace core {

enum class GameKind { Battleship, Hangman };

constexpr const char *nameOf(GameKind game)
{
    switch (game) {
    case GameKind::Battleship: return "battleship";
    case GameKind::Hangman: return "hangman";
    }
    return nullptr;
}

} // namespace core
