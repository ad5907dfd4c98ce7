#pragma once

#include "match/playroom.h"

namespace widgets {

/// Sets the icon, fonts, theme and language; call it before the window is made. A language that is given is not stored.
void prepareApplication(match::Playroom &room, const QString &language);

} // namespace widgets
