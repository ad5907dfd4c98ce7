#pragma once

#include "widgets/teacher/teachersdesk.h"

class QWidget;

namespace widgets {

/// What a class may do, the end of its year, the PIN and the class folder.
void showClassSettings(const TeachersDesk &desk, const QString &classId, QWidget *parent);

} // namespace widgets
