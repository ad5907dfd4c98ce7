#pragma once

#include "widgets/teacher/teachersdesk.h"

class QWidget;

namespace widgets {

/// Shows whose each file is taken to be, and adds their tries.
void showHomeResults(const TeachersDesk &desk, QWidget *parent, const QStringList &paths);
void askForHomeResults(const TeachersDesk &desk, QWidget *parent);

} // namespace widgets
