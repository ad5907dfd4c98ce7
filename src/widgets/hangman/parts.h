#pragma once

#include "widgets/look/sketch.h"

namespace widgets {

/// One piece of a Hangman picture. It is drawn afresh only while it is appearing.
struct Part {
    QString key;
    QRectF bounds;
    std::function<void(Pencil &, double progress)> draw;
    double progress = 1;
    QPointF origin = {};
    double scale = 1;
};
/// From back to front, on a stage of this size around the origin.
using Parts = std::vector<Part>;
constexpr QSizeF stageSize(480, 450);
constexpr double groundLevel = 190;

void paintParts(QPainter &painter, const QRectF &box, const Parts &parts);
void drawParts(Pencil &pencil, const Parts &parts);

} // namespace widgets
