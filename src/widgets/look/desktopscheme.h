#pragma once

#include <optional>

namespace widgets {

/// The desktop's light or dark setting, where it states one. Otherwise its palette is the only sign.
std::optional<bool> desktopPrefersDark();

} // namespace widgets
