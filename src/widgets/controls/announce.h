#pragma once

#include <QString>

class QWidget;

namespace widgets {

/// Has a screen reader say the text without moving the focus.
void announce(QWidget *source, const QString &text);

} // namespace widgets
