#pragma once

#include "play/appmodel.h"
#include "widgets/lists/listeditordialog.h"

namespace widgets {

/// The own lists, and built-in ones that are set. `play` is called with one that is to be played.
QWidget *makeListsTab(play::AppModel &app, QWidget *parent, const UseList &play);

} // namespace widgets
