#include "widgets/controls/heading.h"

#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

namespace widgets {

Heading::Heading(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Heading::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int pixels = fitted(headingFont(height() * 0.88), text(), width()).pixelSize();
    drawFittedText(painter, rect(), alignment() & Qt::AlignHorizontal_Mask, text(), headingFont(pixels), theme().ink);
}

} // namespace widgets
