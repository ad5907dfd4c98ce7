#pragma once

#include "storage/playerdirectory.h"

class QWidget;

namespace widgets {

/// One class at a time. Open it only through the Guard.
void showPupils(storage::PlayerDirectory &players, QWidget *parent, const QString &classId);

} // namespace widgets
