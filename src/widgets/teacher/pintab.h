#pragma once

#include "storage/pinlock.h"

class QWidget;

namespace widgets {

QWidget *makePinTab(storage::PinLock &lock, const QString &folder, QWidget *parent);

} // namespace widgets
