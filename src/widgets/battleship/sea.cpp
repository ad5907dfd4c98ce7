#include "widgets/battleship/sea.h"

#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"

namespace widgets {

void paintSea(QPainter &painter, const BoardGeometry &geometry, const QRegion &area, bool isLive)
{
    constexpr int band = 6;
    const QRect grid = geometry.grid().toRect();
    const int cell = qRound(geometry.cell);
    painter.fillRect(grid, isLive ? blend(theme().water, theme().grid, theme().isPlain() ? 0 : 0.14)
                                  : blend(theme().water, theme().paper, 0.55));
    for (int line = 1; line < geometry.size; ++line) {
        painter.fillRect(grid.left() + line * cell, grid.top(), 1, grid.height(), theme().grid);
        painter.fillRect(grid.left(), grid.top() + line * cell, grid.width(), 1, theme().grid);
    }
    // The sides overshoot at the corners, like lines ruled by hand.
    const int length = grid.width() + 2 * band;
    const double width = std::clamp(grid.width() / 190.0, 2.0, 3.0) * (isLive ? 1.7 : 1);
    const QColor ink = isLive && theme().isPlain() ? theme().accent : theme().ink;
    for (int side = 0; side < 4; ++side) {
        const bool isUpright = side % 2 == 1;
        const int offset = side < 2 ? 0 : grid.width();
        const QRect strip(grid.topLeft() + (isUpright ? QPoint(offset - band, -band) : QPoint(-band, offset - band)),
                          isUpright ? QSize(2 * band, length) : QSize(length, 2 * band));
        if (area.intersects(strip))
            paintSketch(painter, strip, QStringLiteral("shore %1 %2").arg(side).arg(isLive), [&](Pencil &pencil) {
                const double start = pencil.between(0, 3);
                pencil.line(isUpright ? QPointF(band, start) : QPointF(start, band),
                            isUpright ? QPointF(band, length) : QPointF(length, band), ink, width);
            });
    }
    const double margin = geometry.labelBand;
    painter.setFont(labelFont(std::min(margin * 0.8, geometry.cell * 0.66)));
    painter.setPen(theme().ink);
    for (int line = 0; line < geometry.size; ++line) {
        const QRectF above(grid.left() + line * cell, grid.top() - margin, cell, margin - 3);
        const QRectF beside(grid.left() - margin, grid.top() + line * cell, margin - 5, cell);
        if (area.intersects(above.toAlignedRect()))
            painter.drawText(above, Qt::AlignCenter | Qt::TextDontClip, QChar(u'A' + line));
        if (area.intersects(beside.toAlignedRect()))
            painter.drawText(beside, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(line + 1));
    }
}

} // namespace widgets
