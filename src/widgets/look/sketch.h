#pragma once

#include "widgets/look/pencil.h"

#include <functional>

/// A pencil is slow, so what it draws is kept for each size and theme. The key names the drawing and seeds the pencil.
namespace widgets {

using Sketch = std::function<void(Pencil &)>;

/// The sketch draws in pixels, from the box's top left corner.
void paintSketch(QPainter &painter, const QRect &box, const QString &key, const Sketch &sketch);

/// While a window is being dragged to a new size, sketches are stretched from a size nearby instead of being redrawn.
void setSketchesStretchable(bool isStretchable);

/// A sketch around its own origin, which is scaled to fit.
struct Picture {
    QString key;
    QSizeF size;
    Sketch sketch;
};
/// In steps, so that a window that is being resized seldom needs a new drawing.
double scaleToFit(QSizeF size, QSizeF room);
void paintPicture(QPainter &painter, const QRectF &box, const Picture &picture);

/// A rounded box with a pencil outline, as buttons, keys and fields have. `fill` is flat, so that text can be read on
/// it.
void paintPanel(QPainter &painter, const QRect &box, const QColor &fill, const QColor &outline, double width,
                const QString &variant = {});

} // namespace widgets
