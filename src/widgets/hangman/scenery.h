#pragma once

#include "widgets/hangman/parts.h"

namespace widgets {

/// A meadow under the sun, or at Halloween a graveyard under the moon. A plain theme has only the ground.
Parts sceneryParts();
/// Just enough ground for a picture that shares its page, and is cut to this width.
constexpr double narrowStageWidth = 384;
Parts narrowSceneryParts();
/// Stars that spring out around a winner.
Parts cheerParts(QPointF centre, double progress);

} // namespace widgets
