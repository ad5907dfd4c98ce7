#include "widgets/controls/sizing.h"

#include <QScreen>
#include <QWidget>

namespace widgets {

void setPixelSize(QWidget *widget, int pixels)
{
    QFont sized;
    sized.setPixelSize(pixels);
    widget->setFont(sized);
}

QSize roomOnScreen(const QWidget *window)
{
    constexpr QSize frame(16, 40);
    return window->screen()->availableSize() - frame;
}

} // namespace widgets
