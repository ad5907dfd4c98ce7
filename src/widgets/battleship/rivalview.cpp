#include "widgets/battleship/rivalview.h"

#include "widgets/look/ink.h"

namespace widgets {

RivalView::RivalView(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void RivalView::display(const Remark &remark)
{
    if (std::exchange(m_remark, remark) == remark)
        return;
    setText(remark.words);
    update();
}

void RivalView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double faceWidth = height() * 0.84;
    paintPicture(painter, {width() - faceWidth, 0, faceWidth, static_cast<double>(height())},
                 portraitOf(m_remark.sailor, m_remark.mood));
    if (text().isEmpty())
        return;
    const int line = fontMetrics().height();
    const int tail = line * 2 / 3;
    const int room = width() - qRound(faceWidth) - tail - line;
    const QFont type = fitted(labelFont(fontInfo().pixelSize()), text(), room * 1.6);
    const QRect words =
        QFontMetrics(type).boundingRect({0, 0, room, height()}, Qt::AlignCenter | Qt::TextWordWrap, text());
    QRect bubble(0, 0, words.width() + line + tail, std::min(height(), words.height() + line * 2 / 3));
    bubble.moveTopRight({width() - qRound(faceWidth), (height() - bubble.height()) / 3});
    paintSketch(painter, bubble, QStringLiteral("bubble"), [&](Pencil &pencil) {
        const double right = bubble.width() - tail;
        const double middle = bubble.height() / 2.0;
        pencil.shape(shapes::box(2, 2, right - 2, bubble.height() - 4, line * 0.4)
                         | shapes::polygon({{right - 2, middle - line * 0.3},
                                            {right + tail - 1, middle + line * 0.3},
                                            {right - 2, middle + line * 0.22}}),
                     {}, 1.8);
    });
    painter.setFont(type);
    painter.setPen(theme().lead);
    painter.drawText(bubble.adjusted(line / 3, 0, -tail - line / 3, 0), Qt::AlignCenter | Qt::TextWordWrap, text());
}

} // namespace widgets
