#pragma once

#include "core/random.h"
#include "widgets/look/shapes.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace widgets {

/// The one pencil that everything is drawn with. Its strokes wander and swell, differently for each seed. On the
/// chalkboard it is chalk, and in a plain theme a ruler-straight pen.
class Pencil {
public:
    Pencil(QPainter &painter, quint64 seed);
    ~Pencil() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Pencil)

    double between(double low, double high) { return low + m_random.unit() * (high - low); }
    /// Makes what follows independent of how much was drawn before, so that it holds still during an animation.
    void reseed(quint64 seed) { m_random = core::Random(seed); }

    /// Without it, shapes are outlines.
    void setColouring(bool isColouring) { m_isColouring = isColouring; }

    /// Draws with the origin moved, then scaled and turned.
    template <typename Draw> void at(QPointF origin, double scale, double degrees, const Draw &draw)
    {
        const QTransform before = m_place;
        m_place.translate(origin.x(), origin.y()).scale(scale, scale).rotate(degrees);
        draw();
        m_place = before;
    }
    template <typename Draw> void withOpacity(double opacity, const Draw &draw)
    {
        const double before = m_painter.opacity();
        m_painter.setOpacity(before * std::clamp(opacity, 0.0, 1.0));
        draw();
        m_painter.setOpacity(before);
    }

    /// The first `progress` of an outline.
    void stroke(const QPainterPath &path, const QColor &colour, double width = 2, double progress = 1);
    void line(QPointF from, QPointF to, const QColor &colour, double width = 2, double progress = 1);
    /// Solid, for small things and for covering up.
    void blot(const QPainterPath &path, const QColor &colour);
    void hatch(const QPainterPath &path, const QColor &colour);
    /// Covers what is behind it, is coloured in unless `fill` is invalid, and gets an outline. With `progress`, the
    /// outline is drawn first and the colour follows.
    void shape(const QPainterPath &path, const QColor &fill = {}, double width = 2,
               const QColor &outline = theme().lead, double progress = 1);
    void shadow(const QPainterPath &path);
    /// Upright, like a sticker.
    void paste(const QImage &image, const QRectF &box);
    /// Centred on the point.
    void write(QPointF centre, const QString &text, QFont font, const QColor &colour);

private:
    double scale() const { return std::sqrt(std::abs(m_place.determinant())); }
    void pass(const QPolygonF &points, const QBrush &brush, double width, double wander);

    QPainter &m_painter;
    core::Random m_random;
    QTransform m_place;
    bool m_isColouring = true;
};

} // namespace widgets
