#pragma once

#include "widgets/lists/listeditordialog.h"

class QWidget;

namespace widgets {

/// Manages the players' own lists. `play` is called with the one that is to be played.
void showWordLists(match::Playroom &room, QWidget *parent, const UseList &play);

} // namespace widgets
