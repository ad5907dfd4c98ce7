#include "widgets/look/shapes.h"

namespace widgets::shapes {

QPainterPath polyline(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

QPainterPath polygon(const QPolygonF &corners)
{
    QPainterPath path = polyline(corners);
    path.closeSubpath();
    return path;
}

QPainterPath oval(double x, double y, double radiusX, double radiusY)
{
    QPainterPath path;
    path.addEllipse({x, y}, radiusX, radiusY);
    return path;
}

QPainterPath circle(double x, double y, double radius)
{
    return oval(x, y, radius, radius);
}

QPainterPath box(const QRectF &bounds, double rounding)
{
    QPainterPath path;
    path.addRoundedRect(bounds, rounding, rounding);
    return path;
}

QPainterPath box(double left, double top, double width, double height, double rounding)
{
    return box({left, top, width, height}, rounding);
}

QPainterPath curve(const QPolygonF &points)
{
    QPainterPath path(points.first());
    for (qsizetype index = 1; index + 1 < points.size(); index += 2)
        path.quadTo(points[index], points[index + 1]);
    return path;
}

QPainterPath mirrored(const QPolygonF &rightHalf)
{
    QPolygonF whole = rightHalf;
    for (qsizetype index = rightHalf.size() - 2; index >= 0; --index)
        whole << QPointF(-rightHalf[index].x(), rightHalf[index].y());
    return curve(whole);
}

QPainterPath star(double x, double y, double radius, int points, double waist)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner)
        corners
            << QPointF(x, y)
                   + QLineF::fromPolar(corner % 2 == 0 ? radius : radius * waist, 90 + 180.0 * corner / points).p2();
    return polygon(corners);
}

QPainterPath waves(double left, double right, double y, double crest)
{
    const int count = std::max(1, qRound((right - left) / crest));
    const double width = (right - left) / count;
    QPainterPath path({left, y});
    for (int wave = 0; wave < count; ++wave)
        path.quadTo(left + (wave + 0.5) * width, y + width * 0.55, left + (wave + 1) * width, y);
    return path;
}

} // namespace widgets::shapes
