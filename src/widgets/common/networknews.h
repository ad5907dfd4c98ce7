#pragma once

#include "match/match.h"
#include "widgets/common/fitlabel.h"

namespace widgets {

/// What to say instead of the game's own news, when a network game is cut off or the other side's answers are in doubt.
std::optional<Message> networkNews(const match::Match &match);

} // namespace widgets
