#pragma once

#include "widgets/teacher/classview.h"

class QWidget;

namespace widgets {

/// Pupils by words as they stand today, at first for the chosen cell.
void showReport(const TeachersDesk &desk, const ClassView &view, QWidget *parent);

} // namespace widgets
