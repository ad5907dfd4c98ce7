#include "widgets/hangman/parts.h"

namespace widgets {
namespace {

void drawPart(Pencil &pencil, const Part &part, QPointF origin, double scale)
{
    pencil.reseed(qChecksum(part.key.toUtf8()));
    pencil.at(origin, scale, 0, [&] { part.draw(pencil, part.progress); });
}

} // namespace

void paintParts(QPainter &painter, const QRectF &box, const Parts &parts)
{
    const double stageScale = scaleToFit(stageSize, box.size());
    for (const Part &part : parts) {
        const double scale = stageScale * part.scale;
        const QPoint origin = (box.center() + part.origin * stageScale).toPoint();
        const QRect bounds = QRectF(part.bounds.topLeft() * scale, part.bounds.size() * scale).toAlignedRect();
        if (part.progress >= 1) {
            paintSketch(painter, bounds.translated(origin), part.key,
                        [&](Pencil &pencil) { drawPart(pencil, part, -bounds.topLeft(), scale); });
        } else if (part.progress > 0) {
            Pencil pencil(painter, 0);
            drawPart(pencil, part, origin, scale);
        }
    }
}

void drawParts(Pencil &pencil, const Parts &parts)
{
    for (const Part &part : parts)
        if (part.progress > 0)
            drawPart(pencil, part, part.origin, part.scale);
}

} // namespace widgets
