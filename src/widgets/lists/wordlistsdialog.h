#pragma once

#include "widgets/lists/listeditordialog.h"

class QWidget;

namespace widgets {

/// Manages the players' own lists. `play` is called with the one that is to be played.
/// `language` is that of a new list.
void showWordLists(storage::ListLibrary &library, QWidget *parent, const QString &chosenId, const QString &language,
                   const UseList &play);

} // namespace widgets
