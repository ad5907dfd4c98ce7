#pragma once

#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/teachersdesk.h"

namespace widgets {

/// The own lists, and built-in ones that are set. `play` is called with one that is to be played.
QWidget *makeListsTab(const TeachersDesk &desk, QWidget *parent, const UseList &play);

} // namespace widgets
