#pragma once

#include "match/pinlock.h"

class QWidget;

namespace widgets {

QWidget *makePinTab(match::PinLock &lock, QWidget *parent);

} // namespace widgets
