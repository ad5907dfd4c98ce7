#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// Manages the players' own lists. `play` is called with the one that is to be played.
void showWordLists(match::Playroom &room, QWidget *parent,
                   const std::function<void(const hangman::SharedList &)> &play);

} // namespace widgets
