#pragma once

#include "widgets/print/printdialog.h"
#include "widgets/teacher/classview.h"

namespace widgets {

enum class FirstSheet : quint8 { Practice, ReadOut, ForParents };

void printList(storage::ListLibrary &lists, const QString &listId, QWidget *parent);
/// Those of the chosen cell, and the whole class's sheets for that week.
void printWeek(const TeachersDesk &desk, const ClassView &view, QWidget *parent, FirstSheet first);
void showSignInCards(QWidget *parent, const classroom::SchoolClass &schoolClass,
                     const std::vector<classroom::Player> &pupils);
void printMarks(const TeachersDesk &desk, const ClassView &view, QWidget *parent);

} // namespace widgets
