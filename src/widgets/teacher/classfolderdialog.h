#pragma once

#include "storage/store.h"

class QWidget;

namespace widgets {

/// Chooses the folder that several computers share.
void showClassFolder(storage::Store &store, QWidget *parent);

} // namespace widgets
