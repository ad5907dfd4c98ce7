#pragma once

#include <QPainter>

/// Small tiles that repeat without a seam. Each is made once for a colour and a screen's pixel ratio.
namespace widgets::textures {

/// A stroke's colour, with the paper's tooth showing through.
QBrush grain(const QColor &colour, bool isChalk);
/// Colouring-in, with lines about `gap` pixels apart.
QBrush hatching(const QColor &colour, int gap, double pixelRatio);
QBrush paper(const QColor &colour);
QBrush wood(const QColor &colour);
/// With the smears of a sponge.
QBrush slate(const QColor &colour);

/// As fillRect() would, but copying whole tiles is several times faster.
void cover(QPainter &painter, const QRect &area, const QBrush &texture);

} // namespace widgets::textures
