#pragma once

#include "widgets/look/sketch.h"

/// Small drawings that belong to neither game.
namespace widgets {

Picture cupPicture();
Picture lifebuoyPicture();
Picture tickPicture();
Picture twoComputersPicture();
/// One computer that calls out, or one that is called.
Picture computerPicture(bool isCalling);
Picture heartPicture(bool isFull, int variant);
/// For a corner of the page: a sea serpent, or at Halloween lanterns and a ghost.
Picture marginDoodle();
/// A rubber stamp, `width` wide around the origin.
void drawStamp(Pencil &pencil, const QString &word, const QColor &colour, double width);
/// A slip of paper that lies a little askew, differently for each variant.
void paintNote(QPainter &painter, const QRect &box, const QColor &fill, int variant = 0);
void drawTick(Pencil &pencil, const QColor &colour);

} // namespace widgets
