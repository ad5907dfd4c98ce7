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
    if (height() > width() * 0.7)
        return paintUpright(painter);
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

void RivalView::paintUpright(QPainter &painter) const
{
    const int line = fontMetrics().height();
    const QRect bubble(0, 0, width(), std::min(height() * 2 / 5, line * 4));
    const int tail = line * 2 / 3;
    paintPicture(painter, QRectF(0, bubble.height(), width(), std::min(height() - bubble.height(), line * 8)),
                 portraitOf(m_remark.sailor, m_remark.mood));
    if (text().isEmpty())
        return;
    paintSketch(painter, bubble, QStringLiteral("upright bubble"), [&](Pencil &pencil) {
        const QPointF foot(width() / 2.0, bubble.height() - tail - 2);
        pencil.shape(shapes::box(2, 2, width() - 4, foot.y(), line * 0.4)
                         | shapes::polygon(
                             {foot - QPointF(tail * 0.6, 0), foot + QPointF(0, tail), foot + QPointF(tail * 0.5, 0)}),
                     {}, 1.8);
    });
    painter.setFont(fitted(labelFont(fontInfo().pixelSize()), text(), (width() - line) * 1.5));
    painter.setPen(theme().lead);
    painter.drawText(bubble.adjusted(line / 3, 0, -line / 3, -tail), Qt::AlignCenter | Qt::TextWordWrap, text());
}

} // namespace widgets
