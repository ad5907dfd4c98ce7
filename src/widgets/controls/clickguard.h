#pragma once

class QWidget;

namespace widgets {

/// For a button that puts something else under the pointer: the second half of a double click, however slow, is
/// dropped.
void ignoreRepeatedClick(QWidget *button);

} // namespace widgets
