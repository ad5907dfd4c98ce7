#pragma once

#include "app/appmodel.h"

namespace app {

/// Sets the icon, fonts, theme and language; call it before the window is made. A language that is given is not stored.
void prepareApplication(AppModel &app, const QString &language);

} // namespace app
