#pragma once

#include "play/appmodel.h"

namespace widgets {

/// Sets the icon, fonts, theme and language; call it before the window is made. A language that is given is not stored.
void prepareApplication(play::AppModel &app, const QString &language);

} // namespace widgets
