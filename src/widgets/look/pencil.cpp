#include "widgets/look/pencil.h"

#include "widgets/look/textures.h"

namespace widgets {
namespace {

/// Points a few pixels apart along the first `progress` of a line.
QPolygonF resampled(const QPolygonF &line, double progress)
{
    constexpr double longestStep = 7;
    QPolygonF points;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF piece(line[index - 1], line[index]);
        const int steps = static_cast<int>(std::ceil(piece.length() / longestStep - 1e-6));
        for (int step = 0; step < steps; ++step)
            points << piece.pointAt(static_cast<double>(step) / steps);
    }
    points << line.last();
    points.resize(std::min<qsizetype>(points.size(), std::max(2, qRound(points.size() * progress))));
    return points;
}

} // namespace

Pencil::Pencil(QPainter &painter, quint64 seed) : m_painter(painter), m_random(seed)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

void Pencil::pass(const QPolygonF &points, const QBrush &brush, double width, double wander)
{
    const double drifting = between(0, 7);
    const double trembling = between(0, 7);
    const double pressing = between(0, 7);
    const qsizetype last = points.size() - 1;
    QPolygonF ribbon(2 * points.size());
    double travelled = 0;
    for (qsizetype index = 0; index <= last; ++index) {
        const QLineF tangent(points[std::max<qsizetype>(0, index - 1)], points[std::min(last, index + 1)]);
        const double length = std::max(1e-6, tangent.length());
        travelled += length / 2;
        const QPointF normal = QPointF(-tangent.dy(), tangent.dx()) / length;
        const double drift =
            wander * (std::sin(travelled / 37 + drifting) + 0.4 * std::sin(travelled / 11 + trembling));
        const double taper = index == 0 || index == last ? 0.7 : 1;
        const double half = width / 2 * taper * (1 + 0.22 * std::sin(travelled / 19 + pressing));
        ribbon[index] = points[index] + normal * (drift + half);
        ribbon[2 * last + 1 - index] = points[index] + normal * (drift - half);
    }
    m_painter.setBrush(brush);
    m_painter.drawPolygon(ribbon, Qt::WindingFill);
}

void Pencil::stroke(const QPainterPath &path, const QColor &colour, double width, double progress)
{
    constexpr double fineness = 3;
    if (progress <= 0)
        return;
    // A large drawing is still made with a pencil, not a brush.
    const double pixels = std::max(1.1, width * std::min(scale(), std::sqrt(1.3 * scale())));
    const double wander = std::clamp(pixels * 0.24, 0.3, 1.1);
    // Flattened at a larger size, or small curves would show their corners.
    for (const QPolygonF &large : path.toSubpathPolygons(m_place * QTransform::fromScale(fineness, fineness))) {
        const QPolygonF points = resampled(QTransform::fromScale(1 / fineness, 1 / fineness).map(large), progress);
        if (theme().isPlain()) {
            m_painter.strokePath(shapes::polyline(points),
                                 QPen(colour, pixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            continue;
        }
        const QBrush brush = textures::grain(colour, theme().surface == Theme::Surface::Board);
        pass(points, brush, pixels, wander);
        // A hand goes over a line twice.
        if (pixels > 1.7)
            withOpacity(0.4, [&] { pass(points, brush, std::min(1.6, pixels * 0.45), wander * 2); });
    }
}

void Pencil::line(QPointF from, QPointF to, const QColor &colour, double width, double progress)
{
    stroke(shapes::polyline({from, to}), colour, width, progress);
}

void Pencil::blot(const QPainterPath &path, const QColor &colour)
{
    m_painter.fillPath(m_place.map(path), colour);
}

void Pencil::hatch(const QPainterPath &path, const QColor &colour)
{
    const QPainterPath placed = m_place.map(path);
    if (theme().isPlain()) {
        m_painter.fillPath(placed, blend(theme().card, colour, 0.45));
        return;
    }
    const int gap = scale() > 1.25 ? 7 : scale() > 0.6 ? 5 : 4;
    m_painter.fillPath(placed, faded(colour, theme().isDark() ? 0.26 : 0.4));
    m_painter.setBrushOrigin(QPoint(qRound(between(0, 60)), qRound(between(0, 60))));
    m_painter.fillPath(placed.translated(between(-0.8, 0.8), between(-0.8, 0.8)),
                       textures::hatching(colour, gap, m_painter.device()->devicePixelRatio()));
}

void Pencil::shape(const QPainterPath &path, const QColor &fill, double width, const QColor &outline, double progress)
{
    withOpacity(progress * 2.5 - 1.5, [&] {
        blot(path, theme().card);
        if (fill.isValid() && m_isColouring)
            hatch(path, fill);
    });
    stroke(path, outline, width, std::min(1.0, progress / 0.7));
}

void Pencil::shadow(const QPainterPath &path)
{
    if (theme().surface != Theme::Surface::Book)
        return;
    for (const double depth : {1.5, 3.0, 4.5})
        m_painter.fillPath(m_place.map(path).translated(depth * 0.5, depth),
                           QColor(30, 20, 5, theme().isDark() ? 50 : 20));
}

void Pencil::paste(const QImage &image, const QRectF &box)
{
    const QRectF place = m_place.mapRect(box);
    m_painter.drawImage(place, image.scaled((place.size() * m_painter.device()->devicePixelRatio()).toSize(),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void Pencil::write(QPointF centre, const QString &text, QFont font, const QColor &colour)
{
    m_painter.save();
    m_painter.translate(m_place.map(centre));
    m_painter.rotate(-m_place.map(QLineF(0, 0, 1, 0)).angle());
    font.setPixelSize(std::max(1, qRound(font.pixelSize() * scale())));
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
    m_painter.restore();
}

} // namespace widgets
