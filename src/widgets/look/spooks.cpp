#include "widgets/look/spooks.h"

#include "widgets/look/ink.h"

namespace widgets {
namespace {

void enterFigure(QPainter &painter, QPointF centre, double radius)
{
    painter.translate(centre);
    painter.scale(radius, radius);
}

} // namespace

void drawMoon(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    const SmoothPainting smooth(painter);
    enterFigure(painter, centre, radius);
    QPainterPath crescent({0, -1});
    crescent.arcTo(QRectF(-1, -1, 2, 2), 90, 240);
    crescent.cubicTo(0, 0.9, -0.8, -0.2, 0, -1);
    painter.fillPath(crescent, colour);
}

void drawBat(QPainter &painter, QPointF centre, double halfSpan, const QColor &colour)
{
    const SmoothPainting smooth(painter);
    enterFigure(painter, centre, halfSpan);
    QPainterPath bat;
    for (const double side : {-1.0, 1.0}) {
        bat.moveTo(0, -0.15);
        bat.lineTo(side * 0.12, -0.32);
        bat.lineTo(side * 0.17, -0.08);
        bat.quadTo(side * 0.5, -0.6, side, -0.2);
        bat.quadTo(side * 0.7, -0.15, side * 0.65, 0.12);
        bat.quadTo(side * 0.45, -0.02, side * 0.33, 0.22);
        bat.quadTo(side * 0.15, 0.1, 0, 0.38);
    }
    painter.fillPath(bat, colour);
}

void drawGhost(QPainter &painter, QPointF centre, double radius, const QColor &colour, const QColor &eyes)
{
    const SmoothPainting smooth(painter);
    enterFigure(painter, centre, radius);
    QPainterPath sheet({-0.8, 1});
    sheet.cubicTo(-0.55, 0.2, -0.85, -1.05, 0, -1.05);
    sheet.cubicTo(0.85, -1.05, 0.55, 0.2, 0.8, 1);
    for (int fold = 1; fold <= 4; ++fold)
        sheet.quadTo(1 - fold * 0.4, fold % 2 == 0 ? 1.25 : 0.65, 0.8 - fold * 0.4, 1);
    painter.fillPath(sheet, colour);
    drawDot(painter, {-0.22, -0.42}, 0.11, eyes);
    drawDot(painter, {0.22, -0.42}, 0.11, eyes);
    drawDot(painter, {0, -0.02}, 0.14, eyes);
}

void drawPumpkin(QPainter &painter, QPointF centre, double radius, bool isSmiling)
{
    const SmoothPainting smooth(painter);
    const QColor carved(0x2a1608);
    enterFigure(painter, centre, radius);
    painter.strokePath(handLine({0, -0.85}, {0.14, -1.2}, -0.2), inkPen(QColor(0x6fa84f), 0.2));
    painter.setBrush(QColor(0xff9a3c));
    painter.setPen(inkPen(QColor(0xd9711c), 0.05));
    for (const double width : {1.2, 0.82, 0.36})
        painter.drawEllipse(QPointF(), width, 0.97);
    painter.setPen(Qt::NoPen);
    painter.setBrush(carved);
    for (const double x : {-0.42, 0.42})
        painter.drawPolygon(QPolygonF{{x - 0.22, -0.08}, {x, -0.46}, {x + 0.22, -0.08}});
    const double corners = isSmiling ? 0.25 : 0.6;
    QPainterPath mouth({-0.6, corners});
    for (int tooth = 1; tooth <= 6; ++tooth)
        mouth.lineTo(-0.6 + tooth * 0.2, corners + (tooth % 2) * (isSmiling ? 0.14 : -0.14));
    mouth.quadTo(0, isSmiling ? 1.1 : -0.1, -0.6, corners);
    painter.drawPath(mouth);
}

} // namespace widgets
