#include "widgets/spelling/soundtiles.h"

#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"

#include <QPainterPath>

#include <numeric>

namespace widgets {
namespace {

/// In a centred row, which runs the way that the word does.
QList<QRectF> rowOf(const QList<double> &widths, const QRectF &room, double height, const words::SoundParts &parts)
{
    const bool isBackwards = !parts.empty() && parts.front().letters.isRightToLeft();
    const double all = std::accumulate(widths.begin(), widths.end(), 0.0);
    QList<QRectF> boxes;
    for (double done = 0; const double width : widths) {
        boxes << QRectF(room.center().x() + (isBackwards ? all / 2 - done - width : done - all / 2),
                        room.center().y() - height * 0.62, width, height);
        done += width;
    }
    return boxes;
}

void paintButtons(QPainter &painter, const QList<QRectF> &boxes, const words::SoundParts &parts)
{
    for (qsizetype index = 0; index < std::ssize(parts); ++index) {
        const double size = boxes[index].height();
        const auto under = [&](qsizetype at) {
            return QPointF(boxes[at].center().x(), boxes[at].bottom() + size * 0.1);
        };
        painter.setPen(inkPen(theme().ink, size * 0.05));
        if (parts[index].lengthensVowel() && index > 1) {
            QPainterPath arc(under(index - 2));
            arc.quadTo((under(index - 2) + under(index)) / 2 + QPointF(0, size * 0.3), under(index));
            painter.strokePath(arc, painter.pen());
        } else if (parts[index].sound.isEmpty()
                   || (index + 2 < std::ssize(parts) && parts[index + 2].lengthensVowel())) {
            continue;
        } else if (const QPointF half(boxes[index].width() * 0.3, 0); parts[index].letters.size() > 1) {
            painter.drawLine(under(index) - half, under(index) + half);
        } else {
            drawDot(painter, under(index), size * 0.05, theme().ink);
        }
    }
}

} // namespace

void paintSounds(QPainter &painter, const QRectF &room, const words::SoundParts &parts, const QColor &ink,
                 double largest)
{
    const auto widthsIn = [&](const QFont &font) {
        QList<double> widths;
        for (const words::SoundPart &part : parts)
            widths << QFontMetricsF(font).horizontalAdvance(part.letters) + font.pixelSize() * 0.3;
        return widths;
    };
    const double wanted = std::min(largest, room.height() * 0.55);
    const QList<double> roomy = widthsIn(readingFont(wanted));
    const QFont font =
        readingFont(wanted * std::min(1.0, room.width() * 0.97 / std::accumulate(roomy.begin(), roomy.end(), 1.0)));
    const QList<QRectF> boxes = rowOf(widthsIn(font), room, font.pixelSize() * 1.25, parts);
    painter.setFont(font);
    painter.setPen(ink);
    for (qsizetype index = 0; index < boxes.size(); ++index)
        painter.drawText(boxes[index], Qt::AlignCenter | Qt::TextDontClip, parts[index].letters);
    paintButtons(painter, boxes, parts);
}

void paintPlaces(QPainter &painter, const QRectF &room, const words::SoundParts &parts, const QStringList &laid,
                 bool hasFocus)
{
    QList<double> widths;
    for (qsizetype index = 0; index < std::max<qsizetype>(std::ssize(parts), laid.size()); ++index)
        widths << 0.62
                      + 0.26
                            * static_cast<double>(std::max(
                                laid.value(index).size(), index < std::ssize(parts) ? parts[index].letters.size() : 1));
    const double size =
        std::min(room.height() * 0.7, room.width() / std::accumulate(widths.begin(), widths.end(), 0.01));
    for (double &width : widths)
        width *= size;
    const QList<QRectF> boxes = rowOf(widths, room, size, parts);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        const QRect box = boxes[index].adjusted(size * 0.03, 0, -size * 0.03, 0).toRect();
        const bool isNext = hasFocus && index == laid.size();
        paintPanel(painter, box, index < laid.size() ? theme().note(0) : QColor(Qt::transparent),
                   index < laid.size() ? theme().lead
                   : isNext            ? theme().ink
                                       : theme().grid,
                   isNext ? 3 : 2, QString::number(index % 3));
        drawFittedText(painter, box.adjusted(2, 0, -2, 0), Qt::AlignHCenter, laid.value(index),
                       readingFont(size * 0.58), theme().lead);
    }
    paintButtons(painter, boxes, parts);
}

} // namespace widgets
