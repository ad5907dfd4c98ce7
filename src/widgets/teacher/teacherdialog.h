#pragma once

#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/teachersdesk.h"

namespace widgets {

enum class TeacherTab : quint8 { Players, Lists, Report, Pin };

/// The adult's tools. Open it only through the Guard. `play` is called with a list that is to be played.
void showTeacherTools(const TeachersDesk &desk, QWidget *parent, TeacherTab tab, const UseList &play);

} // namespace widgets
