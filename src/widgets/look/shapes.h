#pragma once

#include <QPainterPath>

/// The outlines that drawings are put together from.
namespace widgets::shapes {

QPainterPath polygon(const QPolygonF &corners);
QPainterPath polyline(const QPolygonF &corners);
QPainterPath oval(double x, double y, double radiusX, double radiusY);
QPainterPath circle(double x, double y, double radius);
QPainterPath box(double left, double top, double width, double height, double rounding = 2);
QPainterPath box(const QRectF &bounds, double rounding);
/// A start, then a control point and an end for each bend.
QPainterPath curve(const QPolygonF &points);
/// The right half of a curve() from top to bottom, and its mirror image.
QPainterPath mirrored(const QPolygonF &rightHalf);
QPainterPath star(double x, double y, double radius, int points = 5, double waist = 0.48);
/// Crests from left to right.
QPainterPath waves(double left, double right, double y, double crest);

} // namespace widgets::shapes
