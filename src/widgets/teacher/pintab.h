#pragma once

#include "storage/pinlock.h"

class QWidget;

namespace widgets {

QWidget *makePinTab(storage::PinLock &lock, QWidget *parent);

} // namespace widgets
