#include "widgets/look/ink.h"

#include <algorithm>

namespace widgets {

SmoothPainting::SmoothPainting(QPainter &painter) : m_painter(painter)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

QPen inkPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath handLine(QPointF from, QPointF to, double bow)
{
    const QPointF along = to - from;
    QPainterPath path(from);
    path.quadTo((from + to) / 2 + QPointF(-along.y(), along.x()) * bow, to);
    return path;
}

void drawStroke(QPainter &painter, const QPainterPath &path, const QPen &pen, double progress)
{
    constexpr int pieces = 24;
    if (progress <= 0)
        return;
    if (progress >= 1) {
        painter.strokePath(path, pen);
        return;
    }
    QPainterPath part(path.pointAtPercent(0));
    for (int piece = 1; piece <= pieces; ++piece)
        part.lineTo(path.pointAtPercent(progress * piece / pieces));
    painter.strokePath(part, pen);
}

void drawCard(QPainter &painter, const QRectF &box, double radius, const QColor &fill, const QPen &outline)
{
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.setPen(outline);
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.setBrush(Qt::NoBrush);
}

void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

void drawTick(QPainter &painter, QPointF centre, double size, const QColor &colour)
{
    painter.setPen(inkPen(colour, std::max(1.6, size * 0.42)));
    painter.drawPolyline(QPolygonF{centre + QPointF(-1, 0.1) * size, centre + QPointF(-0.3, 0.8) * size,
                                   centre + QPointF(1, -0.8) * size});
}

QFont sizedFont(QFont font, double pixels, bool isBold)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(isBold);
    return font;
}

QFont headingFont(const QFont &body)
{
    return sizedFont(body, body.pixelSize() * 1.18, true);
}

double phase(double progress, double from, double to)
{
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

} // namespace widgets
