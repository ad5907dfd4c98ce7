#pragma once

#include <QSize>

class QWidget;

namespace widgets {

/// Sets only the size of the type, so that the rest of the font still follows the parent's.
void setPixelSize(QWidget *widget, int pixels);
/// The largest window that fits on its screen, with room for a frame and a title bar.
QSize roomOnScreen(const QWidget *window);

} // namespace widgets
