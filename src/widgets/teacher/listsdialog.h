#pragma once

#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/teachersdesk.h"

namespace widgets {

/// The own lists, and built-in ones that are set. Open it only through the Guard. `play` is called with one that is to
/// be played.
void showLists(const TeachersDesk &desk, QWidget *parent, const QString &chosenId, const UseList &play);

} // namespace widgets
