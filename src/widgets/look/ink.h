#pragma once

#include <QPainter>
#include <QPainterPath>

/// The strokes that every drawing is made of.
namespace widgets {

/// Turns antialiasing on, and puts the painter back as it was when it goes out of scope.
class SmoothPainting {
public:
    explicit SmoothPainting(QPainter &painter);
    ~SmoothPainting() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(SmoothPainting)

private:
    QPainter &m_painter;
};

QPen inkPen(const QColor &colour, double width);
/// A line with the slight bow of one drawn by hand. `bow` is a share of its length.
QPainterPath handLine(QPointF from, QPointF to, double bow = 0.02);
/// The first `progress` of a stroke, as if it were being drawn.
void drawStroke(QPainter &painter, const QPainterPath &path, const QPen &pen, double progress = 1);
/// The outline stays inside the box.
void drawCard(QPainter &painter, const QRectF &box, double radius, const QColor &fill, const QPen &outline);
void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour);
void drawTick(QPainter &painter, QPointF centre, double size, const QColor &colour);
QFont sizedFont(QFont font, double pixels, bool isBold = false);
QFont headingFont(const QFont &body);
/// The progress of the part of an animation that runs between two of its moments.
double phase(double progress, double from, double to);

} // namespace widgets
