#include "widgets/battleship/sea.h"

#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"
#include "widgets/look/theme.h"

namespace widgets {
namespace {

/// Faint and larger than any cell's mark, so that none of it is taken for one.
void paintHaunting(QPainter &painter, const QRectF &grid)
{
    const SmoothPainting smooth(painter);
    const QColor mist = blend(theme().water, theme().ink, 0.075);
    painter.translate(grid.topLeft());
    painter.scale(grid.width(), grid.height());
    drawMoon(painter, {0.82, 0.16}, 0.11, mist);
    drawGhost(painter, {0.2, 0.72}, 0.13, mist, theme().water);
    drawBat(painter, {0.56, 0.12}, 0.07, mist);
    for (int wave = 0; wave < 5; ++wave) {
        const double half = 0.1 - wave * 0.015;
        const double y = 0.35 + wave * 0.045;
        painter.strokePath(handLine({0.8 - half, y}, {0.8 + half, y}, wave % 2 == 0 ? 0.1 : -0.1), inkPen(mist, 0.009));
    }
    QPainterPath tentacle({0.62, 0.99});
    tentacle.cubicTo(0.58, 0.8, 0.76, 0.82, 0.72, 0.72);
    tentacle.cubicTo(0.7, 0.68, 0.66, 0.7, 0.67, 0.73);
    tentacle.cubicTo(0.62, 0.64, 0.8, 0.62, 0.79, 0.76);
    tentacle.cubicTo(0.78, 0.86, 0.68, 0.88, 0.73, 0.99);
    painter.fillPath(tentacle, mist);
}

} // namespace

void paintSea(QPainter &painter, const BoardGeometry &geometry)
{
    const QRectF grid = geometry.grid();
    const double hair = std::max(1.0, std::floor(grid.width() / 500));
    painter.fillRect(grid, theme().water);
    if (theme().isHaunted())
        paintHaunting(painter, grid);
    for (int line = 1; line < geometry.size; ++line) {
        painter.fillRect(QRectF(grid.left() + line * geometry.cell, grid.top(), hair, grid.height()), theme().grid);
        painter.fillRect(QRectF(grid.left(), grid.top() + line * geometry.cell, grid.width(), hair), theme().grid);
    }
    // The sides overshoot at the corners, like lines ruled by hand.
    const double thickness = 2 * hair;
    const double overshoot = 3 * hair;
    for (const double offset : {0.0, grid.width()}) {
        painter.fillRect(
            QRectF(grid.left() + offset - hair, grid.top() - overshoot, thickness, grid.height() + 2 * overshoot),
            theme().ink);
        painter.fillRect(
            QRectF(grid.left() - overshoot, grid.top() + offset - hair, grid.width() + 2 * overshoot, thickness),
            theme().ink);
    }

    const double band = painter.fontMetrics().height();
    painter.setFont(sizedFont(painter.font(), std::min(band * 0.62, geometry.cell * 0.62)));
    painter.setPen(theme().muted);
    for (int line = 0; line < geometry.size; ++line) {
        const double offset = line * geometry.cell;
        painter.drawText(QRectF(grid.left() + offset, grid.top() - band, geometry.cell, band - overshoot),
                         Qt::AlignCenter | Qt::TextDontClip, QChar(u'A' + line));
        painter.drawText(QRectF(grid.left() - band, grid.top() + offset, band * 0.74, geometry.cell),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(line + 1));
    }
}

} // namespace widgets
