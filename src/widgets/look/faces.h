#pragma once

#include "widgets/look/sketch.h"

namespace widgets {

enum class Mood : quint8 { Pleased, Calm, Worried };
enum class Sailor : quint8 { Cadet, Mate, Captain, Admiral };

/// Eyes, brows and a mouth for a head of radius 36 at the origin. `worry` runs from -1 (delighted) to 1.
void drawExpression(Pencil &pencil, double worry, const QColor &ink, double mouthY = 21);
/// Head and shoulders, 150 wide and 190 high around the origin.
void drawSailor(Pencil &pencil, Sailor sailor, Mood mood);
Picture portraitOf(Sailor sailor, Mood mood);
/// Two people side by side.
Picture friendsPicture();

} // namespace widgets
