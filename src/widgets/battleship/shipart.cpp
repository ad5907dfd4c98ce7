#include "widgets/battleship/shipart.h"

#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

namespace widgets {
namespace {

/// A few straight pieces look the same as curves, and are stroked several times faster.
void addCurve(QPolygonF &outline, QPointF control, QPointF end)
{
    constexpr int pieces = 6;
    const QPointF start = outline.last();
    for (int piece = 1; piece <= pieces; ++piece) {
        const double along = static_cast<double>(piece) / pieces;
        outline << start * (1 - along) * (1 - along) + control * 2 * along * (1 - along) + end * along * along;
    }
}

QPolygonF hullOf(int length)
{
    const double stern = -length / 2.0 + 0.16;
    const double bow = length / 2.0 - 0.06;
    const double shoulder = bow - std::min(0.85, length * 0.5);
    const double beam = length == 1 ? 0.27 : 0.35;
    QPolygonF hull{QPointF(stern, -beam * 0.78)};
    addCurve(hull, {(stern + shoulder) / 2, -beam * 1.08}, {shoulder, -beam});
    addCurve(hull, {bow - 0.18, -beam * 0.9}, {bow, 0});
    addCurve(hull, {bow - 0.18, beam * 0.9}, {shoulder, beam});
    addCurve(hull, {(stern + shoulder) / 2, beam * 1.08}, {stern, beam * 0.78});
    addCurve(hull, {stern - 0.14, 0}, hull.first());
    return hull;
}

void drawTurret(QPainter &painter, double x, double facing)
{
    for (const double y : {-0.055, 0.055})
        painter.drawLine(QPointF(x, y), QPointF(x + facing * 0.36, y));
    painter.drawEllipse(QPointF(x, 0), 0.14, 0.14);
}

void drawFlightDeck(QPainter &painter, int length)
{
    const double half = length / 2.0;
    for (int dash = 0; dash < length * 2 - 4; ++dash)
        painter.drawLine(QPointF(-half + 1.3 + dash * 0.5, 0.07), QPointF(-half + 1.53 + dash * 0.5, 0.07));
    painter.drawRoundedRect(QRectF(0, -0.28, 0.75, 0.19), 0.05, 0.05);
    const double nose = -half + 1;
    painter.drawPolygon(QPolygonF{{nose, 0.02}, {nose - 0.55, -0.19}, {nose - 0.42, 0.02}, {nose - 0.55, 0.23}});
}

void drawDeck(QPainter &painter, int length)
{
    const double half = length / 2.0;
    if (length >= 5) {
        drawFlightDeck(painter, length);
    } else if (length == 1) {
        painter.drawEllipse(QPointF(-0.04, 0), 0.11, 0.11);
    } else if (length == 2) {
        painter.drawRoundedRect(QRectF(-0.62, -0.15, 0.5, 0.3), 0.07, 0.07);
        drawTurret(painter, 0.22, 1);
    } else {
        const double cabin = length == 3 ? 0.32 : 0.68;
        painter.drawRoundedRect(QRectF(-cabin - 0.03, -0.17, 2 * cabin, 0.34), 0.09, 0.09);
        for (int funnel = 0; funnel < length - 2; ++funnel)
            painter.drawEllipse(QPointF((funnel - (length - 3) / 2.0) * 0.55 - 0.03, 0), 0.07, 0.07);
        drawTurret(painter, half - 0.82, 1);
        drawTurret(painter, -half + 0.72, -1);
    }
}

} // namespace

void drawShip(QPainter &painter, int length, const QColor &fill, const QColor &ink, bool hasDeck)
{
    const SmoothPainting smooth(painter);
    painter.setPen(QPen(ink, hasDeck ? 0.052 : 0.08, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawPolygon(hullOf(length));
    if (!hasDeck)
        return;
    painter.setPen(QPen(blend(ink, fill, 0.25), 0.034, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(blend(fill, theme().water, 0.6));
    drawDeck(painter, length);
}

} // namespace widgets
