#pragma once

#include "words/sounds.h"

class QColor;
class QPainter;
class QRectF;

namespace widgets {

/// A word in its parts, with a dot under one letter, a line under several and an arc to the e that makes a vowel long.
void paintSounds(QPainter &painter, const QRectF &room, const words::SoundParts &parts, const QColor &ink,
                 double largest);
/// A place for each part, with the tiles that have been laid so far.
void paintPlaces(QPainter &painter, const QRectF &room, const words::SoundParts &parts, const QStringList &laid,
                 bool hasFocus);

} // namespace widgets
