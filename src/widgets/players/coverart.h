#pragma once

#include "classroom/player.h"
#include "widgets/look/sketch.h"

namespace widgets {

/// `label` is where the label is stuck, from the book's top left corner. The title goes above it.
void paintClosedBook(QPainter &painter, const QRect &book, const QRect &label, const QString &subtitle);
Picture largePencilPicture();
Picture applePicture();
/// A seedling, a flower or a tree.
Picture pictureOf(classroom::Age age);

} // namespace widgets
