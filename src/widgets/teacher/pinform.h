#pragma once

#include "widgets/teacher/teachersdesk.h"

class QWidget;

namespace widgets {

QWidget *makePinForm(const TeachersDesk &desk, QWidget *parent);

} // namespace widgets
