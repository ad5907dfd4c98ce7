#pragma once

#include <QPainter>

/// The Halloween theme's figures, which both pages use.
namespace widgets {

void drawMoon(QPainter &painter, QPointF centre, double radius, const QColor &colour);
void drawBat(QPainter &painter, QPointF centre, double halfSpan, const QColor &colour);
void drawGhost(QPainter &painter, QPointF centre, double radius, const QColor &colour, const QColor &eyes);
void drawPumpkin(QPainter &painter, QPointF centre, double radius, bool isSmiling);

} // namespace widgets
