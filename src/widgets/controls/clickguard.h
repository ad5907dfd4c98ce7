#pragma once

#include <QPoint>

class QWidget;

namespace widgets {

/// For a button that puts something else under the pointer: the second half of a double click, however slow, is
/// dropped.
void ignoreRepeatedClick(QWidget *button);

/// The same, for a click that has just been made at this place on the screen.
void swallowRepeatedClick(QPoint position);
/// For a button whose second click would do harm. A slow second click still counts.
void ignoreDoubleClicks(QWidget *button);

} // namespace widgets
